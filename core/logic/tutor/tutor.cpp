#include "core/logic/tutor/tutor.h"

#include "core/logic/cost.h"
#include "core/logic/grading.h"
#include "core/logic/tutor/lemmas.h"
#include "core/logic/tutor/next_step.h"
#include "core/logic/tutor/proof_search.h"
#include "core/logic/tutor/shortest_solve.h"
#include "core/logic/tutor/sketch.h"
#include "core/logic/tutor/whole.h"

#include <cmath>

namespace pasapas {
namespace {

std::int64_t scaled(std::int64_t usual, const Question& question)
{
    return std::max<std::int64_t>(1, std::llround(static_cast<double>(usual) * question.effort));
}

std::int64_t workFor(const Question& question, const Solutions& solutions, bool ideas)
{
    using enum Question::Kind;
    // With several solutions no solve reaches the end, so it is not worth more than a hint.
    const std::int64_t usual = question.kind == Solve && !solutions.several() ? 40 * Budget::second
                               : question.kind == NextStep ? (ideas ? 1500 : 700) * Budget::millisecond
                                                           : 3 * Budget::second;
    return scaled(usual, question);
}

class Tutor {
public:
    Tutor(const Position& position, const Learner& learner, Budget budget, std::stop_token stop)
        : position_(position), learner_(learner), budget_(std::move(budget)), stop_(std::move(stop))
    {
    }

    Answer answer(const Question& question, const Solutions& solutions) const
    {
        using enum Question::Kind;
        if (solutions.none())
            return {Answer::Kind::NoSolution};
        if (question.kind == WhyNot)
            return whyNot(question.about, solutions);
        if (position_.full() || (question.kind == ThisCell && !position_.emptyCells().contains(question.about.cell)))
            return {Answer::Kind::Possible};
        switch (question.kind) {
        case Hint: return learner_.keepsCandidates ? nextStep() : digitOrStep();
        case NextStep: return nextStep();
        case ThisCell: return steps(prove({.aim = question.about.cell}));
        case Everything: return steps(findAvailable(position_, budget_));
        case Basics: return steps(clearBasics(position_, budget_));
        case Solve: return solve();
        default: return steps(prove({}));
        }
    }

private:
    /// A first proof, and all that a shorter one may use without being any harder for the learner.
    struct Plan {
        Proof sketch;
        Toolkit toolkit;
    };

    Answer steps(Proof proof) const
    {
        if (!proof.empty())
            return {Answer::Kind::Steps, std::move(proof)};
        return budget_.over() ? Answer{.kind = Answer::Kind::Unknown, .limit = true} : Answer{Answer::Kind::Possible};
    }

    /// Whether a net suits the learner as well as any other technique of its grade.
    bool takesNets() const
    {
        return !learner_.keepsCandidates && learner_.knows(Technique::ForcingNet) &&
               std::ranges::all_of(deductionsUpTo(Grade::Expert), [this](Technique t) { return learner_.knows(t); });
    }

    /// Those that the learner knows up to a grade, and some others.
    Toolkit toolkitOf(Grade grade, const std::set<Technique>& others) const
    {
        Toolkit toolkit{allTechniques()};
        std::erase_if(toolkit.patterns, [&](Technique technique) {
            const bool suits = others.contains(technique) || (learner_.knows(technique) && gradeOf(technique) <= grade);
            return familyOf(technique) == Family::Net || !suits;
        });
        return toolkit;
    }

    Plan planFor(const Goal& goal, Grade hardest = Grade::Extreme) const
    {
        // A net may suit as well as a chain, but never as well as one of a setter's ideas.
        const bool ideas = hardest == Grade::Extreme;
        hardest = std::min(hardest, takesNets() ? Grade::Expert : Grade::Extreme);
        std::vector<Technique> order = climbing(ladderOf(learner_));
        std::erase_if(
            order, [=](Technique technique) { return gradeOf(technique) > hardest && !(ideas && isIdea(technique)); });
        Plan plan{sketch(position_, goal, order, budget_.half()), {}};
        Grade grade = plan.sketch.empty() ? Grade::Extreme : Grade::Medium;
        bool nets = plan.sketch.empty();
        std::set<Technique> used;
        for (const Line& line : plan.sketch) {
            const auto* step = std::get_if<Step>(&line.argument);
            const Technique technique = step != nullptr ? step->technique : Technique::ForcingNet;
            used.insert(technique);
            grade = std::max(grade, isIdea(technique) ? Grade::Expert : gradeOf(technique));
            nets = nets || step == nullptr;
        }
        if (plan.sketch.empty() && !takesNets())
            used.insert(basicTechniques().begin(), basicTechniques().end());
        plan.toolkit = toolkitOf(grade, used);
        plan.toolkit.nets = nets ? Toolkit::Nets::Any : Toolkit::Nets::None;
        return plan;
    }

    Proof whole(const Proof& proof, const Goal& goal, const Toolkit& toolkit) const
    {
        // It has a budget of its own, since a proof found at the last moment must be whole too.
        return withWholePatterns(position_, proof, goal, toolkit, Budget(Budget::second, stop_));
    }

    /// The least to read that the plan allows. Only what costs less than `within` is sought.
    Proof shorten(const Plan& plan, const Goal& goal, int within = Lemmas::none) const
    {
        if (!goal.aim && !goal.against)
            if (auto single =
                    bestStep(position_, plan.toolkit.among(deductionsUpTo(Technique::DeepFiller)), learner_, stop_))
                return {{std::move(*single)}};
        const int bound = plan.sketch.empty() ? within : std::min(within, readingCost(position_, plan.sketch));
        const Proof shorter = findShortestProof(position_, goal, plan.toolkit, bound, budget_);
        return whole(shorter.empty() ? plan.sketch : shorter, goal, plan.toolkit);
    }

    /// Where the easiest way is long, a harder pattern may cut it short: if the learner knows it, and will need its
    /// grade anyway to finish.
    Proof withShortCut(Proof proof, const Plan& plan, const Goal& goal) const
    {
        // With sums or relations, to learn that grade can take seconds.
        if (plan.toolkit.nets == Toolkit::Nets::Any || position_.rules().hasArithmetic() ||
            readingCost(position_, proof) <= pageCost / 3)
            return proof;
        const Grade easiest = gradeOf(plan.toolkit.patterns.back());
        Position end = position_;
        const Budget grading = budget_.half();
        const auto hardest = deduceAll(end, deductionsUpTo(Grade::Expert), grading);
        const Grade needed = end.full() ? gradeOf(*hardest) : Grade::Extreme;
        if (needed <= std::max(easiest, Grade::Medium) || grading.over())
            return proof;
        const Toolkit known = toolkitOf(needed, {});
        Toolkit wider{allTechniques()};
        std::erase_if(wider.patterns, [&](Technique technique) {
            const bool cuts = known.has(technique) && std::ranges::count(plainPatterns(), technique) > 0;
            return !plan.toolkit.has(technique) && !cuts;
        });
        if (wider.patterns == plan.toolkit.patterns)
            return proof;
        const Proof shorter = findShortestProof(position_, goal, wider, readingCost(position_, proof), budget_);
        return shorter.empty() ? proof : whole(shorter, goal, wider);
    }

    Proof prove(const Goal& goal, int within = Lemmas::none) const
    {
        const Plan plan = planFor(goal);
        return withShortCut(shorten(plan, goal, within), plan, goal);
    }

    bool fitsPage(const Proof& proof) const { return !proof.empty() && readingCost(position_, proof) <= pageCost; }

    Answer nextStep() const
    {
        auto line = findNextStep(position_, learner_, budget_);
        if (!line || std::holds_alternative<Step>(line->argument))
            return steps(line ? Proof{std::move(*line)} : Proof());
        return steps(whole({std::move(*line)}, {}, {basicTechniques()}));
    }

    Answer digitOrStep() const
    {
        // What fits a page is found soon, and the rest of the budget is kept for the step.
        const Tutor brisk(position_, learner_, budget_.share(budget_.left() / 3), stop_);
        Proof proof = brisk.prove({}, pageCost);
        if (fitsPage(proof) || (proof.size() == 1 && std::holds_alternative<Step>(proof.front().argument)))
            return steps(std::move(proof));
        const bool towards = !proof.empty() && std::holds_alternative<Step>(proof.front().argument);
        Answer answer = towards ? steps({std::move(proof.front())}) : nextStep();
        answer.farFromDigit = !answer.proof.empty() && placementsOf(answer.proof.front()).empty();
        return answer;
    }

    Proof refute(Candidate wrong) const
    {
        const Goal goal{.against = wrong};
        // To try the digit and follow the singles is no technique, and asks less than any pattern.
        if (!learner_.keepsCandidates) {
            Plan plain = planFor(goal, Grade::Medium);
            if (plain.sketch.empty())
                plain.toolkit = {deductionsUpTo(Grade::Medium)};
            plain.toolkit.nets = Toolkit::Nets::OfGoal;
            if (Proof tried = shorten(plain, goal, plain.sketch.empty() ? pageCost : Lemmas::none); !tried.empty())
                return tried;
        }
        Plan plan = planFor(goal);
        if (learner_.keepsCandidates && plan.toolkit.nets == Toolkit::Nets::None)
            if (Proof direct = shorten(plan, goal); fitsPage(direct))
                return direct;
        const bool extreme = !plan.toolkit.patterns.empty() && gradeOf(plan.toolkit.patterns.back()) == Grade::Extreme;
        plan.toolkit.nets = std::max(plan.toolkit.nets, extreme ? Toolkit::Nets::Any : Toolkit::Nets::OfGoal);
        return shorten(plan, goal);
    }

    Answer::Kind verdictOn(Candidate candidate, const Solutions& solutions) const
    {
        using enum Answer::Kind;
        if (solutions.unique())
            return solutions.first.holds(candidate) ? Forced : RuledOut;
        Position denial = position_;
        denial.remove(candidate);
        const Solutions with = findSolutions(supposing(position_, candidate), 1, budget_.half());
        if (with.count == 0)
            return with.settled ? RuledOut : Unknown;
        const Solutions without = findSolutions(denial, 1, budget_.half());
        return without.count > 0 ? Possible : without.settled ? Forced : Unknown;
    }

    Answer whyNot(Candidate candidate, const Solutions& solutions) const
    {
        using enum Answer::Kind;
        if (!position_.allows(candidate))
            return {position_.grid().holds(candidate) ? Forced : RuledOut};
        Answer answer{verdictOn(candidate, solutions)};
        if (answer.kind == Possible)
            return answer;
        answer.proof = answer.kind == Forced ? prove({.aim = candidate.cell}) : refute(candidate);
        answer.limit = answer.proof.empty();
        // Logic can see what the search could not.
        if (answer.kind == Unknown && !answer.limit)
            answer.kind = RuledOut;
        return answer;
    }

    Answer solve() const
    {
        const Goal goal{.wholeGrid = true};
        const Plan plan = planFor(goal);
        Proof proof = findShortestSolve(position_, plan.toolkit, budget_);
        if (!plan.sketch.empty() &&
            (!fills(proof) || readingCost(position_, plan.sketch) < readingCost(position_, proof)))
            proof = plan.sketch;
        const bool cut = budget_.over() && !fills(proof);
        Answer answer = steps(whole(proof, goal, plan.toolkit));
        answer.limit = cut;
        return answer;
    }

    bool fills(const Proof& proof) const
    {
        Position end = position_;
        applyAll(proof, end);
        return end.full();
    }

    const Position& position_;
    const Learner& learner_;
    Budget budget_;
    std::stop_token stop_;
};

} // namespace

std::int64_t countingBudget(const Question& question)
{
    // A step is sound whatever the solutions are, and should come at once.
    return scaled(question.kind == Question::Kind::NextStep ? 400 * Budget::millisecond : 4 * Budget::second, question);
}

Answer ask(const Position& position, const Question& question, const Learner& learner, const std::stop_token& stop,
           std::atomic<int>* percent)
{
    const Solutions solutions =
        question.solutions ? *question.solutions : findSolutions(position, 2, Budget(countingBudget(question), stop));
    const Tutor tutor(position, learner,
                      Budget(workFor(question, solutions, position.rules().hasArithmetic()), stop, percent), stop);
    Answer answer = tutor.answer(question, solutions);
    return stop.stop_requested() ? Answer{.kind = Answer::Kind::Unknown, .limit = true} : answer;
}

} // namespace pasapas
