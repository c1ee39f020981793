#pragma once

#include "core/logic/technique.h"

#include <QDate>
#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

#include <chrono>
#include <map>
#include <set>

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
        QString game{};      ///< The name of its file, so that it is never counted twice.
        QStringList aids{};  ///< The keys of the help that it had, besides hints.
        QJsonObject unknown{};

        bool unaided() const { return hints == 0 && aids.isEmpty(); }
        friend bool operator==(const Finish&, const Finish&) = default;
    };

    struct Skill {
        static constexpr int toMaster = 3;

        int hinted = 0;  ///< Games in which it needed a hint.
        int tried = 0;   ///< Exercises tried,
        int unaided = 0; ///< and those with neither help nor a wrong answer.
        int streak = 0;  ///< Unaided ones in a row, since the last hint.
        QJsonObject unknown{};

        bool mastered() const { return streak >= toMaster; }
        friend bool operator==(const Skill&, const Skill&) = default;
    };

    /// What a later version wrote and this one does not understand, to be written back.
    struct Unknown {
        QJsonObject keys{};
        QJsonObject techniques{};
        std::map<qsizetype, QJsonValue> games{}; ///< By their place among all the games.
        QJsonArray lessons{};
        QJsonObject knows{};

        friend bool operator==(const Unknown&, const Unknown&) = default;
    };

    std::vector<Finish> games;
    std::map<Technique, Skill> skills;
    QStringList lessons;               ///< The keys of those gone through to the end.
    std::map<Technique, bool> knows{}; ///< What the player has said, where it differs from what the rest shows.
    Unknown unknown{};

    /// The techniques that the tutor takes them to know.
    std::set<Technique> known() const;
    void setKnown(Technique technique, bool isKnown);

    void noteFinish(const Finish& finish);
    void noteHint(Technique technique);
    void notePractice(Technique technique, bool unaided);
    Skill skillAt(Technique technique) const;
    /// On the classic board, oldest first.
    std::vector<std::chrono::seconds> timesAt(Grade grade) const;
    /// Those of them with no help, shortest first.
    std::vector<std::chrono::seconds> unaidedTimesAt(Grade grade) const;
    bool solvedDaily(QDate date, Grade grade) const;
    /// The days with a daily puzzle solved, of any grade and however late.
    std::set<QDate> dailyDays() const;
    /// How many such days in a row end today or, while today's is still to do, yesterday.
    int streakOn(QDate today) const;
    int longestStreak() const;
    /// The easiest technique that has given trouble and is not yet mastered; failing that, the easiest not mastered
    /// beyond all that are.
    Technique suggestion() const;

    friend bool operator==(const Progress&, const Progress&) = default;
};

} // namespace pasapas
