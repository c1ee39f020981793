#pragma once

#include <cstdint>

namespace pasapas::classic {

inline constexpr int cellCount = 81;

/// What a kernel is given. It has no class of the library or of ours: the linker keeps one copy of an inline function,
/// and might keep the one compiled for a processor that the user does not have.
struct Task {
    const std::uint16_t* candidates; ///< For each cell, a bit for each digit.
    void* caller;
    /// Takes each cell's digit, as a bit. Returns whether to look for more.
    bool (*found)(void* caller, const std::uint16_t* solution);
    /// Asked after every so many guesses. Returns whether to go on.
    bool (*persists)(void* caller);
};

inline constexpr int guessesBetweenQuestions = 1024;

/// The same kernel, compiled for each instruction set.
void searchBaseline(const Task& task);
void searchAvx2(const Task& task);
void searchAvx512(const Task& task);

} // namespace pasapas::classic
