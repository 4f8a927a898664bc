"""Means of 100 games each, written by `python -m tests.bench.efforts`."""

# By players, length and the table option: decisions, windows and rounds.
BY_TABLE: dict[tuple[int, int, bool], tuple[float, float, float]] = {
    (2, 2, False): (14.8, 0.0, 2.0),
    (2, 2, True): (14.7, 0.0, 2.0),
    (2, 5, False): (36.5, 0.0, 5.0),
    (2, 5, True): (36.5, 0.0, 5.0),
    (3, 2, False): (19.6, 0.0, 2.0),
    (3, 2, True): (18.7, 0.0, 2.0),
    (3, 5, False): (48.8, 0.0, 5.0),
    (3, 5, True): (47.8, 0.0, 5.0),
    (4, 2, False): (25.2, 0.0, 2.0),
    (4, 2, True): (25.4, 0.0, 2.0),
    (4, 5, False): (61.9, 0.0, 5.0),
    (4, 5, True): (61.4, 0.0, 5.0),
    (5, 2, False): (29.7, 0.0, 2.0),
    (5, 2, True): (30.1, 0.0, 2.0),
    (5, 5, False): (74.5, 0.0, 5.0),
    (5, 5, True): (72.7, 0.0, 5.0),
}
