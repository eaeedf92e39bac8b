from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

name = "google-t5/t5-small"
tokenizer = AutoTokenizer.from_pretrained(name)
model = AutoModelForSeq2SeqLM.from_pretrained(name)

task = "translate English to German: The children are still asleep."
results = model.generate(
    **tokenizer(task, return_tensors="pt"),
    num_beams=4,
    num_return_sequences=2,
    length_penalty=1.0,
    early_stopping=False,
    min_new_tokens=3,
    no_repeat_ngram_size=3,
    do_sample=False,
    max_new_tokens=30,
)
for result in results:
    print(tokenizer.decode(result, skip_special_tokens=True))
