#include "core/explain/explanation.h"
#include "core/explain/language.h"
#include "core/logic/finder.h"
#include "core/logic/grading.h"
#include "tests/support/examples.h"
#include "tests/support/files.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"
#include "tests/support/tutoring.h"

#include <set>

namespace pasapas::test {

class TranscriptTest : public QObject {
    Q_OBJECT

    static QString transcriptOf(const QString& title, const Position& start, const std::vector<Event>& events,
                                GuessReason guesses = GuessReason::Supposition)
    {
        QString text = "# " + title + '\n';
        Trail trail(start);
        std::set<Technique> singles;
        for (int number = 1; const Event& event : events) {
            const Explanation told = explain(event, trail, {.guesses = guesses});
            const auto technique = techniqueOf(event);
            // Each kind of single is shown once, and again wherever it leans on an earlier step.
            if (!technique || !isSingle(*technique) || singles.insert(*technique).second ||
                !told.highlights.gone.empty()) {
                text += QString("%1. %2\n").arg(number).arg(told.title);
                for (const Text& paragraph : told.paragraphs())
                    text += "    " + paragraph.plain().replace(QChar::Nbsp, u' ') + '\n';
            }
            trail.follow(event);
            ++number;
        }
        return text + '\n';
    }

    static QString transcripts()
    {
        const Position longWay = properStart(puzzleOf(lines::longWayRound));
        const Position killer = properStart(examplePuzzle(Technique::CageConflict));
        const Position extreme = properStart(examplePuzzle(Technique::ForcingNet));
        const Position guessed = puzzleOf(lines::backtracks).start();
        QString text =
            transcriptOf("hint", longWay, eventsOf(nextDigit(longWay))) +
            transcriptOf("shortest solve", extreme, eventsOf(shortestSolve(extreme))) +
            transcriptOf("shortest solve of a killer", killer, eventsOf(shortestSolve(killer))) +
            transcriptOf("fillers and backtracking", guessed, stepsOf(guessed, {}, 30), GuessReason::FewestCandidates);
        for (const Technique technique : allTechniques()) {
            const Position position = examplePosition(technique);
            text += transcriptOf(keyOf(technique).data(), position, {findFirst(position, {&technique, 1}).value()});
        }
        return text;
    }

private slots:
    /// PASAPAS_REWRITE=1 rewrites the files, so that a change of wording shows in a diff.
    void theWordingIsAsKept()
    {
        for (const Language& language : languages) {
            const Translation translation(language.code);
            const QString path = QString(PASAPAS_SOURCE_DIR "/tests/transcripts/%1.txt").arg(language.code);
            const QString text = transcripts();
            if (qEnvironmentVariableIsSet("PASAPAS_REWRITE"))
                writeFile(path, text.toUtf8());
            QCOMPARE(text.split(u'\n'), QString::fromUtf8(readFile(path)).split(u'\n'));
        }
    }
};

PASAPAS_TEST(TranscriptTest)

} // namespace pasapas::test

#include "transcript_test.moc"
