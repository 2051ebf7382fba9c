#pragma once

#include <algorithm>
#include <array>
#include <queue>
#include <random>
#include <stack>
#include <utility>
#include <vector>

/// The baseline: the three algorithms as a textbook gives them. 1 is wall and 0 is floor.
namespace textbook {

using Maze = std::vector<std::vector<int>>;
using Cell = std::pair<int, int>;

inline constexpr std::array<Cell, 4> steps{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};

inline std::vector<Cell> neighbours(const Maze& maze, Cell cell, int wanted) {
    const auto side = static_cast<int>(maze.size());
    std::vector<Cell> found;
    for (const auto& [dx, dy] : steps) {
        const int x = cell.first + 2 * dx;
        const int y = cell.second + 2 * dy;
        if (x > 0 && y > 0 && x < side && y < side && maze[y][x] == wanted)
            found.emplace_back(x, y);
    }
    return found;
}

inline std::size_t any_of(const std::vector<Cell>& cells, std::mt19937& random) {
    return std::uniform_int_distribution<std::size_t>(0, cells.size() - 1)(random);
}

inline void join(Maze& maze, Cell reached, Cell fresh) {
    maze[(reached.second + fresh.second) / 2][(reached.first + fresh.first) / 2] = 0;
    maze[fresh.second][fresh.first] = 0;
}

inline Maze backtracker(int side, unsigned seed) {
    Maze maze(side, std::vector<int>(side, 1));
    std::mt19937 random(seed);
    std::stack<Cell> stack;
    stack.emplace(1, 1);
    maze[1][1] = 0;
    while (!stack.empty()) {
        const std::vector<Cell> fresh = neighbours(maze, stack.top(), 1);
        if (fresh.empty()) {
            stack.pop();
        } else {
            const Cell next = fresh[any_of(fresh, random)];
            join(maze, stack.top(), next);
            stack.push(next);
        }
    }
    return maze;
}

inline Maze prim(int side, unsigned seed) {
    constexpr int in_frontier = 2;
    Maze maze(side, std::vector<int>(side, 1));
    std::mt19937 random(seed);
    std::vector<Cell> frontier;
    Cell cell{1, 1};
    maze[1][1] = 0;
    while (true) {
        for (const Cell& fresh : neighbours(maze, cell, 1)) {
            maze[fresh.second][fresh.first] = in_frontier;
            frontier.push_back(fresh);
        }
        if (frontier.empty()) return maze;
        std::swap(frontier[any_of(frontier, random)], frontier.back());
        cell = frontier.back();
        frontier.pop_back();
        const std::vector<Cell> reached = neighbours(maze, cell, 0);
        join(maze, reached[any_of(reached, random)], cell);
    }
}

/// The tiles after `start`, in a maze that has a route and a wall around it.
inline std::vector<Cell> shortest_route(const Maze& maze, Cell start, Cell goal) {
    constexpr int unseen = -1;
    Maze entered_by(maze.size(), std::vector<int>(maze.size(), unseen));
    std::queue<Cell> queue;
    queue.push(start);
    entered_by[start.second][start.first] = 0;
    for (; queue.front() != goal; queue.pop()) {
        for (int step = 0; step < 4; ++step) {
            const int x = queue.front().first + steps[step].first;
            const int y = queue.front().second + steps[step].second;
            if (maze[y][x] != 0 || entered_by[y][x] != unseen) continue;
            entered_by[y][x] = step;
            queue.emplace(x, y);
        }
    }
    std::vector<Cell> route;
    for (Cell cell = goal; cell != start;) {
        route.push_back(cell);
        const auto [dx, dy] = steps[entered_by[cell.second][cell.first]];
        cell = {cell.first - dx, cell.second - dy};
    }
    std::reverse(route.begin(), route.end());
    return route;
}

}  // namespace textbook
