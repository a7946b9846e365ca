"""Many shoes' expectations at once."""

import numpy
import pytest

import riffle

DECK = [4] * 9 + [16]


def test_each_row_has_the_solvers_expectation_on_any_number_of_threads():
    shoes = numpy.random.default_rng(1).multivariate_hypergeometric(numpy.array(DECK) * 6, 150, 300)
    found = riffle.casino.expectations(shoes, h17=True, surrender="late", threads=2)
    for row in (0, 299):
        exact = riffle.casino.solve(shoe=shoes[row], h17=True, surrender="late")
        assert found[row] == pytest.approx(exact["composition"]["ev"], abs=1e-5)
    again = riffle.casino.expectations(shoes[::-7] * 1.0, h17=True, surrender="late", threads=1)
    assert list(again) == list(found[::-7])


def test_the_answers_have_the_shape_of_the_rows():
    assert riffle.casino.expectations(DECK).shape == ()
    assert riffle.casino.expectations(numpy.zeros((0, 10), int)).shape == (0,)


@pytest.mark.parametrize(
    ("shoes", "message"),
    [
        ([DECK, [0] * 9 + [3]], "in row 1, too few cards"),
        ([[-1, *DECK[1:]]], "in row 0, a shoe has 0 to 32 of the card A, not -1"),
        ([[2**32 + 4, *DECK[1:]]], "0 to 32 of the card A"),
        ([[4] * 13], r"shape \(1, 13\)"),
        ([[0.5] * 10], "whole counts"),
    ],
)
def test_a_wrong_shoe_is_refused(shoes, message):
    with pytest.raises(riffle.SettingError, match=message):
        riffle.casino.expectations(shoes)
