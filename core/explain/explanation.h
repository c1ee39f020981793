#pragma once

#include "core/explain/highlights.h"
#include "core/explain/names.h"
#include "core/explain/picture.h"
#include "core/logic/walk.h"

namespace pasapas {

/// Words, and what the board shows with them.
struct View {
    Text text;
    Highlights highlights{};
};

/// What a lesson is opened at.
struct Topic {
    std::optional<Technique> technique; ///< None for backtracking.
};

/// A step told in the current language.
struct Explanation {
    QString title;
    QString remark{};
    Role titleRole = Role::Strong;
    Text text{};
    Highlights highlights{};
    Picture picture{};
    std::vector<View> links{}; ///< The lines of a longer argument, to step through after `text`.
    Text conclusion{};
    Text legend{};                 ///< What the shapes on the board stand for, where there is a board.
    Text names{};                  ///< What experts call its parts.
    QString formula{};             ///< A chain in Eureka notation.
    bool lineByLine = false;       ///< Each line builds on those before, so a hint opens them one at a time.
    std::optional<Topic> lesson{}; ///< What the title names, if it links to a lesson.

    /// All of its sentences in one run.
    Text whole() const;
    /// Its text, each link under its number, and its conclusion.
    std::vector<Text> paragraphs() const;
    Text numberedLink(int index) const;
    /// Has the board show the number of each box that the words speak of, those of `earlier` paragraphs too.
    void nameBoxes(const Rules& rules, const std::vector<Text>& earlier = {});
};

/// Why the solver guesses where it does.
enum class GuessReason : std::uint8_t { FewestCandidates, FirstEmptyCell, Chosen, Supposition };

inline GuessReason guessReasonOf(const Method& method)
{
    return method.byHand               ? GuessReason::Chosen
           : method.techniques.empty() ? GuessReason::FirstEmptyCell
                                       : GuessReason::FewestCandidates;
}

struct Voice {
    Notation notation = Notation::Letters;
    GuessReason guesses = GuessReason::FewestCandidates;
    bool recalls = true; ///< Says which earlier steps ruled out what it strikes. It strikes it either way.
    bool brief = false;  ///< The reader knows the technique, and needs only its parts.
    bool noted = false;  ///< The reader's notes already lack what was ruled out before the trail began.
};

/// What a step comes to, in symbols that need no translation: "E6 = 4".
Span summaryOf(const Event& event, const Rules& rules, Notation notation);

/// Tells a step that is about to be taken on a trail.
Explanation explain(const Event& event, const Trail& before, const Voice& voice = {});

} // namespace pasapas
