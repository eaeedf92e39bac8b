"""The search over frames beside fast-ctc-decode, and the forward algorithm beside torch."""

import numpy
import pytest
from beambook import beam_search
from beambook.methods.speech.witnesses import forward


def random_matrix(seed, most_frames):
    random = numpy.random.default_rng(seed)
    tokens = ["_", *"abcde"[: random.integers(2, 6)]]
    frames = random.dirichlet([0.7] * len(tokens), random.integers(2, most_frames))
    return tokens, frames.astype("float32")


def test_the_answer_is_fast_ctc_decode_s():
    peer = pytest.importorskip("fast_ctc_decode", reason="the dev extra is not installed")
    for seed in range(300):
        tokens, frames = random_matrix(seed, 12)
        width = 1 + seed % 5
        theirs, _ = peer.beam_search(frames, tokens, beam_size=width, beam_cut_threshold=0)
        ours = beam_search(frames, width, tokens=tokens, blank="_").answer
        assert "".join(ours.tokens) == theirs, seed


def test_the_whole_probability_is_torch_s_ctc_loss():
    torch = pytest.importorskip("torch", reason="the model extra is not installed")
    for seed in range(40):
        tokens, frames = random_matrix(seed, 1000 if seed % 10 == 0 else 30)
        logs = torch.tensor(frames, dtype=torch.float64).log()
        run = beam_search(logs, 3, tokens=tokens, blank="_", values="ln")
        for result in run.results:
            target = torch.tensor(
                [tokens.index(token) for token in result.tokens], dtype=torch.long
            )
            loss = torch.nn.functional.ctc_loss(
                logs, target, [len(logs)], [len(target)], reduction="sum"
            )
            assert forward(run.source, result.tokens) == pytest.approx(-loss.item(), abs=1e-8)
            assert result.score <= -loss.item() + 1e-9
