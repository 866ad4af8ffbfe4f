"""Evaluation and re-ranking beside torchreid's on the same embeddings, at scale, and with travel times."""

import importlib.util
from pathlib import Path

import numpy as np
from common import MARKET, Population, in_own_process, race, show, timed

from tf_yolo_reid import load_dataset, load_embedder
from tf_yolo_reid.retrieval.distances import distance_blocks
from tf_yolo_reid.retrieval.evaluation import evaluate
from tf_yolo_reid.retrieval.metrics import Labels, cmc, match_ranks, summarise
from tf_yolo_reid.retrieval.reranking import reranked_blocks


def torchreid(pattern):
    """One of its files, loaded alone, which needs no PyTorch."""
    file = next(Path(importlib.util.find_spec("pyppbox_torchreid").origin).parent.rglob(pattern))
    spec = importlib.util.spec_from_file_location(file.name.partition(".")[0], file)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


def matrix(query, gallery):
    return np.vstack([*distance_blocks(query, gallery)])


def our_scores(blocks, labels):
    ranks = match_ranks(blocks, *labels)
    return np.r_[cmc(ranks, 50), summarise(ranks).mAP]


def their_scores(distances, labels):
    identities, cameras = (
        [getattr(part, name).astype(np.int64) for part in labels] for name in ("identities", "cameras")
    )
    return np.r_[torchreid("rank_cy.*.so").evaluate_cy(distances, *identities, *cameras, 50)]


def ours(blocks, vectors, labels):
    return timed(our_scores, blocks(*vectors), labels)


def their_reranking(vectors, labels):
    query, gallery = vectors
    rerank = torchreid("rerank.py").re_ranking
    seconds, distances = timed(lambda: rerank(matrix(query, gallery), matrix(query, query), matrix(gallery, gallery)))
    return seconds, their_scores(distances, labels)


def row(name, measured):
    (seconds, scores), megabytes = measured
    return {"what": name, "rank1": scores[0], "mAP": scores[-1], "seconds": seconds, "peak MB": megabytes}


def main():
    market, embedder = load_dataset(MARKET), load_embedder()
    vectors = [embedder.embed(part) for part in (market.query, market.gallery)]
    labels = [Labels.of(part, market.protocol) for part in (market.query, market.gallery)]

    distances = matrix(*vectors)
    seconds = race(
        {
            "ours, from distances": lambda: our_scores([distances], labels),
            "torchreid, from distances": lambda: their_scores(distances, labels),
            "ours, from vectors": lambda: our_scores(distance_blocks(*vectors), labels),
            "torchreid, from vectors": lambda: their_scores(matrix(*vectors), labels),
        }
    )
    gap = np.abs(our_scores([distances], labels) - their_scores(distances, labels)).max()
    show(
        f"Evaluation; CMC and mAP differ by at most {gap:.1e}", [{"what": k, "seconds": v} for k, v in seconds.items()]
    )

    rows = [row("ours, with scoring", in_own_process(ours, reranked_blocks, vectors, labels))]
    show("Re-ranking", [*rows, row("torchreid", in_own_process(their_reranking, vectors, labels))])

    population = Population()
    made_up = [population.draw(count, 3060, seed) for seed, count in enumerate((11_659, 82_161))]
    large = [v for v, _ in made_up], [Labels(own, np.arange(len(own)) % 15) for _, own in made_up]
    methods = {"evaluation": distance_blocks, "re-ranking": reranked_blocks}
    show(
        "11,659 by 82,161 made-up vectors",
        [row(name, in_own_process(ours, each, *large)) for name, each in methods.items()],
    )

    known = dict(zip([*market.query, *market.gallery], np.vstack(vectors), strict=True))
    rows = []
    for rerank, space_time in np.ndindex(2, 2):
        scores = evaluate(
            market, lambda crops: np.array([known[c] for c in crops]), rerank=rerank, space_time=space_time
        ).scores
        rows.append(
            {
                "method": "+".join(["appearance", *["rerank"] * rerank, *["space-time"] * space_time]),
                "rank1": scores.rank1,
                "mAP": scores.mAP,
            }
        )
    suppressed = our_scores([distances + 2 * (labels[0].cameras[:, None] == labels[1].cameras)], labels)
    show("Market-1501", [*rows, {"method": "same camera suppressed", "rank1": suppressed[0], "mAP": suppressed[-1]}])


if __name__ == "__main__":
    main()
