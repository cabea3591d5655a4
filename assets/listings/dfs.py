from grid import is_open, neighbours, trace_back


def dfs(start, goal, flood):
    done, parent = set(), {start: None}
    stack = [start]  # @start
    while stack:  # @empty
        cell = stack.pop()  # @take
        if cell in done:
            continue  # @skip
        done.add(cell)
        if cell == goal and not flood:
            break  # @goal
        for near in neighbours(cell):
            if is_open(near) and near not in done:  # @test
                parent[near] = cell
                stack.append(near)  # @add
    return trace_back(parent, goal)
