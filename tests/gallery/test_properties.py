import tempfile

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from support.crops import clustered, model_of

from tf_yolo_reid import Gallery

VECTORS = clustered(8, 5, noise=0.4)[0]
BATCHES = st.lists(st.integers(0, len(VECTORS) - 1), min_size=1, max_size=12)


@given(st.lists(st.tuples(st.sampled_from(["identify", "identify", "merge", "split", "erase"]), BATCHES), max_size=10))
def test_any_sequence_of_calls_agrees_with_a_dictionary(steps):
    labels, ids, used = {}, {}, set()
    with tempfile.TemporaryDirectory() as folder, Gallery.open(f"{folder}/a.db", model_of()) as gallery:
        for call, rows in steps:
            first, last = labels.get(rows[0]), labels.get(rows[-1])
            if call == "identify":
                for row, match in zip(rows, gallery.identify(VECTORS[rows], contents=map(str, rows)), strict=True):
                    assert match.stored == (row not in labels) == (match.id not in used)
                    assert match.label == labels.setdefault(row, match.label)
                    used.add(match.id)
                    ids[row] = match.id
            elif call == "merge" and first and last and first != last:
                gallery.merge(first, last)
                labels = {row: first if label == last else label for row, label in labels.items()}
            elif call == "split" and list(labels.values()).count(first) > 1:
                labels[rows[0]] = gallery.split(first, [ids[rows[0]]])
            elif call == "erase" and first:
                gallery.erase(first)
                labels = {row: label for row, label in labels.items() if label != first}
            nearest_first = [row for row in np.argsort(-VECTORS @ VECTORS[rows[0]]) if row in labels]
            found = gallery.search(VECTORS[rows[0]], len(VECTORS))
            assert [(n.id, n.label) for n in found] == [(ids[row], labels[row]) for row in nearest_first]
