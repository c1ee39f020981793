#pragma once

#include <bit>
#include <cstdint>

namespace pasapas {

/// Spelt out because std::popcount is a library call on baseline x86-64.
constexpr int bitCount(std::uint64_t word)
{
    word -= word >> 1 & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + (word >> 2 & 0x3333333333333333U);
    return static_cast<int>(((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

template <typename Visit>
constexpr void forEachBit(std::uint64_t word, Visit visit)
{
    for (; word != 0; word &= word - 1)
        visit(std::countr_zero(word));
}

/// A set of numbers below 128, which fits in two registers where a CellSet would not.
struct Bits {
    static constexpr int capacity = 128;

    std::uint64_t low = 0;
    std::uint64_t high = 0;

    static constexpr Bits of(int member)
    {
        const std::uint64_t bit = std::uint64_t{1} << (member & 63);
        return {member < 64 ? bit : 0, member < 64 ? 0 : bit};
    }

    constexpr bool empty() const { return (low | high) == 0; }
    constexpr int size() const { return bitCount(low) + bitCount(high); }
    constexpr int first() const { return low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(high); }

    template <typename Visit>
    constexpr void forEach(Visit visit) const
    {
        forEachBit(low, visit);
        forEachBit(high, [&visit](int bit) { visit(64 + bit); });
    }

    friend constexpr Bits operator&(Bits a, Bits b) { return {a.low & b.low, a.high & b.high}; }
    friend constexpr Bits operator|(Bits a, Bits b) { return {a.low | b.low, a.high | b.high}; }
    friend constexpr Bits operator-(Bits a, Bits b) { return {a.low & ~b.low, a.high & ~b.high}; }
};

} // namespace pasapas
