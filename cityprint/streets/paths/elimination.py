"""Rank the nodes by removing them one by one, those that need the fewest new links first.

Removing a node links all its remaining neighbours to each other, so that no route is lost. Those
are its *higher* neighbours, and the lowest of them is its parent in the elimination tree. All are
its ancestors, so a subtree touches the rest of the graph only at its root's higher neighbours.
"""

from typing import NamedTuple

import numpy as np

from cityprint.jit import kernel, routine

NOT_CONNECTED = "The graph must be strongly connected."


class Tree(NamedTuple):
    """Nodes are named by rank, in postorder: v's subtree is `v - size[v] + 1` to `v`."""

    rank: np.ndarray  # of each node of the input
    parent: np.ndarray  # the root's is the node count
    size: np.ndarray
    height: int
    first_link: np.ndarray  # v's links are first_link[v] up to first_link[v + 1]
    higher: np.ndarray  # each link's higher end, ascending among a node's links


@kernel()
def elimination_tree(node_count: int, tails: np.ndarray, heads: np.ndarray) -> Tree:
    # Node v's neighbours are the `degree[v]` entries of `pool` from `start[v]` on.
    start, degree, pool = _neighbours(node_count, tails, heads)
    order, pool = _eliminate(start, degree, pool)
    rank, parent, size, height = _postorder(order, start, degree, pool)
    first_link, higher = _links(rank, start, degree, pool)
    return Tree(rank, parent, size, height, first_link, higher)


@routine
def _filled(length: int, value: int) -> np.ndarray:
    """Unsigned, which spares every look-up the test for a negative index."""
    values = np.empty(length, np.uint32)
    for i in range(length):
        values[i] = value
    return values


@routine
def _neighbours(n: int, tails: np.ndarray, heads: np.ndarray) -> tuple[np.ndarray, ...]:
    start, degree, pool = _filled(n, 0), _filled(n, 0), _filled(2 * len(tails), 0)
    for edge in range(len(tails)):
        # Compiled code checks no bounds, so a caller's mistake must stop here.
        if not (0 <= tails[edge] < n and 0 <= heads[edge] < n and tails[edge] != heads[edge]):
            raise ValueError("Each edge must join two of the nodes.")
        start[tails[edge]] += 1
        start[heads[edge]] += 1
    used = 0
    for node in range(n):
        start[node], used = used, used + start[node]
    for edge in range(len(tails)):
        tail, head = tails[edge], heads[edge]
        is_known = False
        for i in range(start[tail], start[tail] + degree[tail]):
            is_known |= pool[i] == head
        if not is_known:
            pool[start[tail] + degree[tail]], pool[start[head] + degree[head]] = head, tail
            degree[tail] += 1
            degree[head] += 1
    return start, degree, pool


@routine
def _eliminate(start: np.ndarray, degree: np.ndarray, pool: np.ndarray) -> tuple[np.ndarray, ...]:
    """Give the order of removal, and a pool in which each node keeps its higher neighbours only.

    A node's cost is the number of its neighbours' pairs not known to be linked, plus half the
    height of the tree below it. Each round removes the nearly cheapest, but no two neighbours.
    The height and the rounds keep the tree shallow, even that of one long road.
    """
    n = len(start)
    order, waiting, room, cost = _filled(n, 0), _filled(n, 0), _filled(n, 0), _filled(n, 0)
    height, seen, touched, cheap = _filled(n, 0), _filled(n, 0), _filled(n, 0), _filled(n, 0)
    for node in range(n):
        waiting[node], room[node] = node, degree[node]
        cost[node] = degree[node] * (degree[node] - 1) // 2
    used, removed, visit, round_ = len(pool), 0, 0, 0

    while removed < n:
        round_ += 1
        cheapest = cost[waiting[0]]
        for place in range(n - removed):
            cheapest = min(cheapest, cost[waiting[place]])
        left = candidates = 0
        for place in range(n - removed):  # without a branch, as it would be hard to predict
            node = waiting[left] = cheap[candidates] = waiting[place]
            is_cheap = cost[node] <= cheapest + cheapest // 4 + 1
            candidates += is_cheap
            left += 1 - is_cheap
        for place in range(candidates):
            node = cheap[place]
            if touched[node] == round_:
                waiting[left] = node
                left += 1
                continue
            order[removed] = node
            removed += 1
            first, end, others = start[node], start[node] + degree[node], degree[node] - 1
            for i in range(first, end):
                other = pool[i]
                old = new = start[other]
                if degree[other] + others > room[other]:  # one spare, for the copies below
                    room[other] = 2 * (degree[other] + others)
                    new = start[other] = used
                    used += room[other]
                    if used > len(pool):
                        pool = _enlarged(pool, 2 * used)
                visit += 1
                seen[other] = visit
                for j in range(old, old + degree[other]):
                    seen[pool[j]] = visit
                    pool[new] = pool[j]
                    new += pool[j] != node
                for j in range(first, end):
                    pool[new] = pool[j]
                    new += seen[pool[j]] != visit
                links = degree[other] = new - start[other]
                touched[other], height[other] = round_, max(height[other], height[node] + 1)
                cost[other] = (links * (links - 1) - others * (others - 1) + height[other]) // 2
    return order, pool


@routine
def _enlarged(values: np.ndarray, length: int) -> np.ndarray:
    larger = np.empty(length, np.uint32)
    for i in range(len(values)):
        larger[i] = values[i]
    return larger


@routine
def _postorder(
    order: np.ndarray, start: np.ndarray, degree: np.ndarray, pool: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray, int]:
    """Renumber so that every subtree is one run of numbers, with its root last."""
    n = len(order)
    turn, above, below = _filled(n, 0), _filled(n, 0), _filled(n, 1)
    for position in range(n):
        turn[order[position]] = position
    for position in range(n - 1):
        node, earliest = order[position], n
        for i in range(start[node], start[node] + degree[node]):
            earliest = min(earliest, turn[pool[i]])
        if earliest == n:
            raise ValueError(NOT_CONNECTED)
        above[node] = order[earliest]
        below[above[node]] += below[node]

    # These start out as the root's values.
    rank, parent, size = _filled(n, n - 1), _filled(n, n), _filled(n, n)
    next_child, depth, height = _filled(n, n - 2), _filled(n, 1), 1
    for position in range(n - 2, -1, -1):
        node = order[position]
        up = rank[above[node]]
        v = rank[node] = next_child[up]
        next_child[up] -= below[node]
        parent[v], size[v], next_child[v], depth[v] = up, below[node], v - 1, depth[up] + 1
        height = max(height, depth[v])
    return rank, parent, size, height


@routine
def _links(
    rank: np.ndarray, start: np.ndarray, degree: np.ndarray, pool: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    n = len(rank)
    first_link = _filled(n + 1, 0)
    for node in range(n):
        first_link[rank[node] + 1] = degree[node]
    for v in range(n):
        first_link[v + 1] += first_link[v]
    higher = _filled(first_link[n], 0)
    for node in range(n):
        first = np.int64(first_link[rank[node]])
        for i in range(degree[node]):  # an insertion sort, as nearly all lists are short
            link, neighbour = first + i, rank[pool[start[node] + i]]
            while link > first and higher[link - 1] > neighbour:
                higher[link] = higher[link - 1]
                link -= 1
            higher[link] = neighbour
    return first_link, higher
