#pragma once

#include "core/board/cell.h"

namespace pasapas::general {

/// A set of numbers below `Size`, for the search's inner loops. Unlike a CellSet it is no wider than the board needs.
/// It is two halves, down to a word, so that the operations on whole sets have no loop and no branch.
template <unsigned Size>
class Bits {
public:
    Bits() = default;
    /// A CellSet is laid out in the same way, and copying its words is much quicker than walking it.
    explicit Bits(const CellSet& cells) : Bits(std::bit_cast<std::array<Bits, maxCells / Size>>(cells).front())
    {
        assert(size() == cells.size() && (empty() || Cell(static_cast<int>(first())) == cells.first()));
    }

    /// Its words laid over each other, which have no more members than it has.
    std::uint64_t folded() const { return low_.folded() | high_.folded(); }
    bool empty() const { return folded() == 0; }
    int size() const { return low_.size() + high_.size(); }
    /// These two are of a set that is not empty.
    unsigned first() const { return low_.orIf(low_.empty(), high_).first() + half * unsigned{low_.empty()}; }
    unsigned last() const { return high_.orIf(high_.empty(), low_).last() + half * unsigned{!high_.empty()}; }
    /// The union if the condition holds, and otherwise this set.
    Bits orIf(bool condition, const Bits& other) const
    {
        return {low_.orIf(condition, other.low_), high_.orIf(condition, other.high_)};
    }
    template <typename Visit>
    void forEach(Visit visit, unsigned base = 0) const
    {
        low_.forEach(visit, base);
        high_.forEach(visit, base + half);
    }

    void insert(unsigned number) { (number < half ? low_ : high_).insert(number % half); }
    void erase(unsigned number) { (number < half ? low_ : high_).erase(number % half); }

    friend Bits operator&(const Bits& a, const Bits& b) { return {a.low_ & b.low_, a.high_ & b.high_}; }
    friend Bits operator|(const Bits& a, const Bits& b) { return {a.low_ | b.low_, a.high_ | b.high_}; }
    friend Bits operator-(const Bits& a, const Bits& b) { return {a.low_ - b.low_, a.high_ - b.high_}; }
    Bits& operator&=(const Bits& other) { return *this = *this & other; }
    Bits& operator|=(const Bits& other) { return *this = *this | other; }
    Bits& operator-=(const Bits& other) { return *this = *this - other; }

private:
    static constexpr unsigned half = Size / 2;

    Bits(Bits<half> low, Bits<half> high) : low_(low), high_(high) {}

    Bits<half> low_;
    Bits<half> high_;
};

template <>
class Bits<64> {
public:
    Bits() = default;
    explicit Bits(std::uint64_t word) : word_(word) {}

    std::uint64_t folded() const { return word_; }
    bool empty() const { return word_ == 0; }
    int size() const { return std::popcount(word_); }
    unsigned first() const { return std::countr_zero(word_ | std::uint64_t{1} << 63U); }
    unsigned last() const { return 63 - std::countl_zero(word_ | 1U); }
    Bits orIf(bool condition, Bits other) const
    {
        return Bits(word_ | (other.word_ & (0 - static_cast<std::uint64_t>(condition))));
    }
    template <typename Visit>
    void forEach(Visit visit, unsigned base = 0) const
    {
        for (std::uint64_t left = word_; left != 0; left &= left - 1)
            visit(base + std::countr_zero(left));
    }

    void insert(unsigned number) { word_ |= std::uint64_t{1} << number; }
    void erase(unsigned number) { word_ &= ~(std::uint64_t{1} << number); }

    friend Bits operator&(Bits a, Bits b) { return Bits(a.word_ & b.word_); }
    friend Bits operator|(Bits a, Bits b) { return Bits(a.word_ | b.word_); }
    friend Bits operator-(Bits a, Bits b) { return Bits(a.word_ & ~b.word_); }

private:
    std::uint64_t word_ = 0;
};

} // namespace pasapas::general
