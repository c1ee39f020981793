#pragma once

#include "core/board/digit.h"

#include <array>
#include <bit>
#include <cassert>
#include <compare>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <vector>

namespace pasapas {

inline constexpr int maxCells = 256;

/// A cell, numbered in reading order from 0. The rules know its row and column.
class Cell {
public:
    constexpr Cell() = default;
    constexpr explicit Cell(int index) : index_(static_cast<std::uint8_t>(index))
    {
        assert(index >= 0 && index < maxCells);
    }

    constexpr int index() const { return index_; }

    friend constexpr auto operator<=>(Cell, Cell) = default;

private:
    std::uint8_t index_ = 0;
};

/// A digit in a cell, whether it is placed there or only possible.
struct Candidate {
    Cell cell;
    Digit digit;

    friend constexpr auto operator<=>(Candidate, Candidate) = default;
};

/// The digits that each cell may still hold. A filled cell has just its own.
using CellOptions = std::array<DigitSet, maxCells>;

class CellSet {
    static constexpr int wordBits = 64;
    static constexpr int wordCount = maxCells / wordBits;
    using Words = std::array<std::uint64_t, wordCount>;

public:
    struct End {};

    /// Holds a copy, so the set may change while it is walked.
    class Iterator {
    public:
        constexpr explicit Iterator(const Words& words) : words_(words), bits_(words[0]) { skipEmptyWords(); }
        constexpr Cell operator*() const { return Cell(word_ * wordBits + std::countr_zero(bits_)); }
        constexpr void operator++()
        {
            bits_ &= bits_ - 1;
            skipEmptyWords();
        }
        constexpr bool operator==(End /*end*/) const { return bits_ == 0; }

    private:
        constexpr void skipEmptyWords()
        {
            while (bits_ == 0 && word_ + 1 < wordCount)
                bits_ = words_[++word_];
        }

        Words words_;
        std::uint64_t bits_;
        int word_ = 0;
    };

    constexpr CellSet() = default;
    constexpr CellSet(std::initializer_list<Cell> cells)
    {
        for (const Cell cell : cells)
            insert(cell);
    }

    template <typename Cells>
    static constexpr CellSet of(const Cells& cells)
    {
        CellSet set;
        for (const Cell cell : cells)
            set.insert(cell);
        return set;
    }

    constexpr bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
    constexpr int size() const
    {
        // Spelt out because std::popcount is a library call on baseline x86-64. A classic board fills two words.
        int count = countBits(words_[0], words_[1]);
        if ((words_[2] | words_[3]) != 0)
            count += countBits(words_[2], words_[3]);
        return count;
    }
    constexpr bool contains(Cell cell) const { return (words_[cell.index() / wordBits] & bit(cell)) != 0; }
    constexpr bool contains(const CellSet& other) const { return (other - *this).empty(); }
    constexpr bool intersects(const CellSet& other) const { return !(*this & other).empty(); }
    /// The first cell, in reading order, of a set that is not empty.
    constexpr Cell first() const { return *begin(); }
    constexpr std::optional<Cell> only() const { return size() == 1 ? std::optional(first()) : std::nullopt; }
    constexpr CellSet without(Cell cell) const
    {
        CellSet rest = *this;
        rest.erase(cell);
        return rest;
    }
    std::vector<Cell> toList() const
    {
        std::vector<Cell> list;
        for (const Cell cell : *this)
            list.push_back(cell);
        return list;
    }

    constexpr void insert(Cell cell) { words_[cell.index() / wordBits] |= bit(cell); }
    constexpr void erase(Cell cell) { words_[cell.index() / wordBits] &= ~bit(cell); }

    constexpr Iterator begin() const { return Iterator(words_); }
    static constexpr End end() { return {}; }

    constexpr CellSet& operator&=(const CellSet& other)
    {
        for (int i = 0; i < wordCount; ++i)
            words_[i] &= other.words_[i];
        return *this;
    }
    constexpr CellSet& operator|=(const CellSet& other)
    {
        for (int i = 0; i < wordCount; ++i)
            words_[i] |= other.words_[i];
        return *this;
    }
    constexpr CellSet& operator-=(const CellSet& other)
    {
        for (int i = 0; i < wordCount; ++i)
            words_[i] &= ~other.words_[i];
        return *this;
    }
    friend constexpr CellSet operator&(CellSet a, const CellSet& b) { return a &= b; }
    friend constexpr CellSet operator|(CellSet a, const CellSet& b) { return a |= b; }
    friend constexpr CellSet operator-(CellSet a, const CellSet& b) { return a -= b; }
    /// Spelt out because the default calls memcmp, and the chain searches compare sets by the million.
    friend constexpr bool operator==(const CellSet& a, const CellSet& b)
    {
        std::uint64_t differing = 0;
        for (int i = 0; i < wordCount; ++i)
            differing |= a.words_[i] ^ b.words_[i];
        return differing == 0;
    }

private:
    /// Sideways addition, of two words at once.
    static constexpr int countBits(std::uint64_t one, std::uint64_t other)
    {
        const auto byNibble = [](std::uint64_t word) {
            word -= word >> 1U & 0x5555555555555555U;
            return (word & 0x3333333333333333U) + (word >> 2U & 0x3333333333333333U);
        };
        const std::uint64_t both = byNibble(one) + byNibble(other);
        return static_cast<int>(
            ((both & 0x0F0F0F0F0F0F0F0FU) + (both >> 4U & 0x0F0F0F0F0F0F0F0FU)) * 0x0101010101010101U >> 56U);
    }

    static constexpr std::uint64_t bit(Cell cell) { return std::uint64_t{1} << cell.index() % wordBits; }

    Words words_{};
};

} // namespace pasapas
