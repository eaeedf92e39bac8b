"""The tasks of the lab, by name. Each has a starter and a handout in templates/lab/NAME."""

from .pruning_task import PruningTask
from .search_task import SearchTask
from .task import Task
from .top_p_task import TopPTask

FIRST_TASK = SearchTask.name
TASKS: dict[str, Task] = {task.name: task for task in (SearchTask(), PruningTask(), TopPTask())}
