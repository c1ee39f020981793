#pragma once

#include <algorithm>
#include <bit>
#include <cassert>
#include <compare>
#include <cstdint>
#include <initializer_list>
#include <optional>

namespace pasapas {

inline constexpr int maxDigits = 16;

/// A digit as the player reads it, from 1 up.
class Digit {
public:
    constexpr Digit() = default;
    constexpr explicit Digit(int value) : index_(static_cast<std::uint8_t>(value - 1))
    {
        assert(value >= 1 && value <= maxDigits);
    }

    constexpr int value() const { return index_ + 1; }
    constexpr int index() const { return index_; }
    /// Its character in a puzzle line: 1 to 9, then A to G.
    constexpr char symbol() const { return static_cast<char>(index_ < 9 ? '1' + index_ : 'A' + index_ - 9); }

    friend constexpr auto operator<=>(Digit, Digit) = default;

private:
    std::uint8_t index_ = 0;
};

class DigitSet {
public:
    class Iterator {
    public:
        constexpr explicit Iterator(unsigned bits) : bits_(bits) {}
        constexpr Digit operator*() const { return Digit(std::countr_zero(bits_) + 1); }
        constexpr void operator++() { bits_ &= bits_ - 1; }
        friend constexpr bool operator==(Iterator, Iterator) = default;

    private:
        unsigned bits_;
    };

    constexpr DigitSet() = default;
    constexpr DigitSet(std::initializer_list<Digit> digits)
    {
        for (const Digit digit : digits)
            insert(digit);
    }

    static constexpr DigitSet fromBits(unsigned bits)
    {
        DigitSet set;
        set.bits_ = static_cast<std::uint16_t>(bits);
        return set;
    }
    static constexpr DigitSet upTo(int highest) { return fromBits((1U << highest) - 1); }

    /// Those from one value to another, either of which may lie beyond the digits.
    static constexpr DigitSet between(int lowest, int highest)
    {
        return upTo(std::clamp(highest, 0, maxDigits)) - upTo(std::clamp(lowest - 1, 0, maxDigits));
    }

    constexpr unsigned bits() const { return bits_; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr int size() const
    {
        // Spelt out because std::popcount is a library call on baseline x86-64.
        unsigned sums = bits() - (bits() >> 1 & 0x5555U);
        sums = (sums & 0x3333U) + (sums >> 2 & 0x3333U);
        sums = (sums + (sums >> 4)) & 0x0F0FU;
        return static_cast<int>((sums + (sums >> 8)) & 0x1FU);
    }
    constexpr bool contains(Digit digit) const { return (bits() >> digit.index() & 1U) != 0; }
    constexpr bool contains(DigitSet other) const { return (other - *this).empty(); }
    constexpr bool intersects(DigitSet other) const { return (bits_ & other.bits_) != 0; }
    /// The lowest and the highest digit of a set that is not empty.
    constexpr Digit first() const { return *begin(); }
    constexpr Digit last() const { return Digit(static_cast<int>(std::bit_width(bits()))); }
    constexpr std::optional<Digit> only() const
    {
        return bits_ != 0 && (bits() & (bits() - 1)) == 0 ? std::optional(first()) : std::nullopt;
    }
    constexpr DigitSet without(Digit digit) const { return fromBits(bits() & ~(1U << digit.index())); }

    constexpr void insert(Digit digit) { *this = fromBits(bits() | 1U << digit.index()); }
    constexpr void erase(Digit digit) { *this = without(digit); }

    constexpr Iterator begin() const { return Iterator(bits_); }
    static constexpr Iterator end() { return Iterator(0); }

    friend constexpr DigitSet operator&(DigitSet a, DigitSet b) { return fromBits(a.bits() & b.bits()); }
    friend constexpr DigitSet operator|(DigitSet a, DigitSet b) { return fromBits(a.bits() | b.bits()); }
    friend constexpr DigitSet operator-(DigitSet a, DigitSet b) { return fromBits(a.bits() & ~b.bits()); }
    constexpr DigitSet& operator&=(DigitSet other) { return *this = *this & other; }
    constexpr DigitSet& operator|=(DigitSet other) { return *this = *this | other; }
    constexpr DigitSet& operator-=(DigitSet other) { return *this = *this - other; }
    friend constexpr bool operator==(DigitSet, DigitSet) = default;

private:
    std::uint16_t bits_ = 0;
};

} // namespace pasapas
