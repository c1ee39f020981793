#pragma once

#include "core/logic/tutor/tutor.h"

namespace pasapas::test {

/// The questions that most tests put to the tutor.

inline Proof nextDigit(const Position& position, const Learner& learner = {})
{
    return ask(position, {Question::Kind::NextDigit}, learner).proof;
}

inline Proof digitOf(const Position& position, Cell cell, const Learner& learner = {})
{
    return ask(position, {Question::Kind::ThisCell, {cell, {}}}, learner).proof;
}

inline Answer askWhy(const Position& position, Candidate candidate, const Learner& learner = {})
{
    return ask(position, {Question::Kind::WhyNot, candidate}, learner);
}

inline Proof shortestSolve(const Position& position)
{
    return ask(position, {Question::Kind::Solve}).proof;
}

inline Learner knowing(const std::vector<Technique>& techniques, bool keepsCandidates = false)
{
    return {{techniques.begin(), techniques.end()}, keepsCandidates};
}

} // namespace pasapas::test
