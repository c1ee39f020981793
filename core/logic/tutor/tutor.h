#pragma once

#include "core/logic/proof.h"
#include "core/logic/search_control.h"

namespace pasapas {

enum class HintStyle : std::uint8_t {
    Shortest,     ///< The proof that is least to read.
    EasiestFirst, ///< The easiest technique at each turn, however long that gets.
};

struct HintRequest {
    std::optional<Cell> aim{}; ///< The cell whose digit is wanted, if not any will do.
    HintStyle style = HintStyle::Shortest;
};

/// The way to one more digit: only the lines that it needs, the placement last. Empty when the position is full, has
/// no solution, or has several and does not decide any such digit.
Proof findHint(const Position& position, const HintRequest& request = {}, const SearchControl& control = {});

/// Every step that can be taken now, easiest first, less those that conclude nothing that an easier one does not.
std::vector<Step> findAvailable(const Position& position, const std::stop_token& stop = {});

/// Whether a digit can go in a cell, and why.
struct Answer {
    enum class Kind : std::uint8_t { RuledOut, Forced, Possible, NoSolution };

    Kind kind{};
    Proof proof{}; ///< Empty where it is plain from the position, or cannot be shown.
};

Answer askWhy(const Position& position, Candidate candidate, HintStyle style = HintStyle::Shortest,
              const SearchControl& control = {});

} // namespace pasapas
