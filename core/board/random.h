#pragma once

#include <cassert>
#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace pasapas {

/// Gives the same choices for a seed on every platform. The standard fixes its engines' output, but not that
/// of its distributions or of std::shuffle.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    static std::uint64_t freshSeed()
    {
        std::random_device device;
        return std::uint64_t{device()} << 32 | device();
    }

    std::uint64_t next() { return engine_(); }
    /// From 0 to bound - 1. The bias of the remainder is below 2^-32.
    int below(int bound)
    {
        assert(bound > 0);
        return static_cast<int>(next() % static_cast<std::uint64_t>(bound));
    }

    /// Fisher-Yates.
    template <typename T>
    void shuffle(std::vector<T>& items)
    {
        for (int left = static_cast<int>(items.size()); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

    /// A member of a DigitSet or a CellSet that is not empty.
    template <typename Set>
    auto pick(const Set& set)
    {
        auto member = set.begin();
        for (int skipped = below(set.size()); skipped > 0; --skipped)
            ++member;
        return *member;
    }

private:
    std::mt19937_64 engine_;
};

} // namespace pasapas
