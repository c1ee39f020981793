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
        std::optional<Grade> grade = Grade(); ///< None if not all of its rules were understood.
        std::chrono::seconds time{};
        int hints = 0;
        int mistakes = 0;
        bool classic = true; ///< From the givens of a classic board. Other times are not compared with these.
        QDate daily{};       ///< The day whose puzzle it was, if any.
        QString game{};      ///< The name of its file, so that it is never counted twice.
        QStringList aids{};  ///< The keys of the help that it had, besides hints.
        QJsonObject unknown{};

        /// Classic games count by their grade, and all the others together, under none.
        bool countsAt(std::optional<Grade> row) const { return classic ? grade == row : !row; }
        bool unaided() const { return hints == 0 && aids.isEmpty(); }
        friend bool operator==(const Finish&, const Finish&) = default;
    };

    struct Skill {
        static constexpr int toMaster = 3;

        int hinted = 0;         ///< Games in which it needed a hint.
        int tried = 0;          ///< Exercises tried,
        int unaided = 0;        ///< and those with neither help nor a wrong answer.
        int streak = 0;         ///< Successes in a row, since the last hint or miss.
        int proved = 0;         ///< Times that the player's own reasoning was this, and was sound.
        QStringList shownIn{};  ///< The puzzles whose review found it used,
        QStringList missedIn{}; ///< and missed.
        int interval = 0;       ///< Once it is mastered, the days until it comes back,
        QDate due{};            ///< and when that is.
        QJsonObject unknown{};

        bool mastered() const { return streak >= toMaster; }
        bool troubled() const { return !mastered() && (hinted > 0 || tried > 0 || !missedIn.isEmpty()); }
        bool dueOn(QDate today) const { return mastered() && (!due.isValid() || due <= today); }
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
    std::optional<Technique> placed{}; ///< The hardest that the placement test found them to know.
    Unknown unknown{};

    /// The techniques that the tutor takes them to know.
    std::set<Technique> known() const;
    /// Those of them for which there is more to go by than a finished lesson.
    std::set<Technique> secure() const;
    void setKnown(Technique technique, bool isKnown);

    void noteFinish(const Finish& finish);
    void noteHint(Technique technique);
    void notePractice(Technique technique, bool unaided, QDate today = QDate::currentDate());
    void noteProved(Technique technique, QDate today = QDate::currentDate());
    /// A puzzle counts once for each technique, however often it is reviewed.
    void noteReview(const QString& puzzle, const std::set<Technique>& shown, const std::set<Technique>& missed,
                    QDate today = QDate::currentDate());
    void noteLesson(const QString& key);
    /// What had given trouble up to there is taken as mastered, and so comes back tomorrow.
    void notePlaced(Technique hardest, QDate today = QDate::currentDate());
    /// Adds what another computer has seen. Adding the same again changes nothing.
    void merge(const Progress& other);
    Skill skillAt(Technique technique) const;
    /// On the classic board, oldest first.
    std::vector<std::chrono::seconds> timesAt(std::optional<Grade> grade) const;
    /// Those of them with no help, shortest first.
    std::vector<std::chrono::seconds> unaidedTimesAt(std::optional<Grade> grade) const;
    bool solvedDaily(QDate date, Grade grade) const;
    /// The days with a daily puzzle solved, of any grade and however late.
    std::set<QDate> dailyDays() const;
    /// How many such days in a row end today or, while today's is still to do, yesterday.
    int streakOn(QDate today) const;
    int longestStreak() const;

    friend bool operator==(const Progress&, const Progress&) = default;
};

} // namespace pasapas
