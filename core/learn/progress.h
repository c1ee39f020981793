#pragma once

#include "core/logic/technique.h"

#include <QDate>
#include <QStringList>

#include <chrono>
#include <map>

namespace pasapas {

/// What a player has done, over all games and lessons.
struct Progress {
    struct Finish {
        QDate date;
        Grade grade{};
        std::chrono::seconds time{};
        int hints = 0;
        int mistakes = 0;
        bool classic = true; ///< From the givens of a classic board. Other times are not compared with these.
        QDate daily{};       ///< The day whose puzzle it was, if any.

        friend bool operator==(const Finish&, const Finish&) = default;
    };

    struct Skill {
        int hinted = 0;  ///< Games in which it needed a hint.
        int tried = 0;   ///< Exercises tried,
        int unaided = 0; ///< and those with neither help nor a wrong answer.
        int streak = 0;  ///< Unaided ones in a row, since the last hint.

        bool mastered() const { return streak >= 3; }
        friend bool operator==(const Skill&, const Skill&) = default;
    };

    std::vector<Finish> games;
    std::map<Technique, Skill> skills;
    QStringList lessons; ///< The keys of those gone through to the end.

    void noteHint(Technique technique);
    void notePractice(Technique technique, bool unaided);
    Skill skillAt(Technique technique) const;
    /// On the classic board, oldest first.
    std::vector<std::chrono::seconds> timesAt(Grade grade) const;
    bool solvedDaily(QDate date, Grade grade) const;
    /// The easiest technique that has given trouble and is not yet mastered; failing that, the easiest not mastered
    /// beyond all that are.
    Technique suggestion() const;

    friend bool operator==(const Progress&, const Progress&) = default;
};

} // namespace pasapas
