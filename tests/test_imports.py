"""The shape of the imports, beyond the layers that `lint-imports` checks."""

import grimp
import pytest

MOST_IN_A_CIRCLE = 8


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph("duelhall", exclude_type_checking_imports=False, cache_dir=None)


def test_no_circle_is_large(graph):
    reached = {module: graph.find_upstream_modules(module) for module in graph.modules}
    circles = {frozenset({one, *(it for it in reached[one] if one in reached[it])}) for one in reached}
    assert [sorted(circle) for circle in circles if len(circle) > MOST_IN_A_CIRCLE] == []
    # The model's own circle is one of annotations, so these do count.
    assert any({"duelhall.engine.model.game", "duelhall.engine.model.use"} <= circle for circle in circles)
