#include "tests/app/cli.h"
#include "tests/support/examples.h"
#include "tests/support/files.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace pasapas::test {

class CliTest : public QObject {
    Q_OBJECT

    static QString solved(const char* line) { return lineOf(solutionOf(puzzleOf(line))); }

private slots:
    void solvesFilesArgumentsAndStandardInput()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("número 1.txt"), QByteArray("\xEF\xBB\xBF") + lines::easy + "\r\n");
        const Cli run({"solve", folder.filePath("número 1.txt"), lines::medium, "-"}, lines::backtracks);
        QCOMPARE(run.lines, (QStringList{solved(lines::easy), solved(lines::medium), solved(lines::backtracks)}));
        QCOMPARE(run.status, 0);
        QCOMPARE(run.errors, "");
    }

    void exitsWithOneForAnImproperPuzzle()
    {
        const Cli run({"solve", lines::noSolution, lines::severalSolutions});
        QCOMPARE(run.lines, (QStringList{"no-solution", "multiple-solutions"}));
        QCOMPARE(run.status, 1);
    }

    void judgesAChain()
    {
        const QString puzzle = ".2.6...8..86.5.2.939..827.6.572.8....1.943675.39....2897...4.62.6......7.43726..1";
        const Cli sound({"judge", "--json", "4r1c9=r4c9-r4c1=r6c1", puzzle});
        QVERIFY(sound.status == 0 && sound.record(-1)["result"] == "proved");
        QCOMPARE(sound.record(0)["remove"].toArray().at(0), QJsonArray({"A1", 4}));
        QVERIFY(sound.record(0)["eureka"].toString().endsWith("=> r1c1<>4"));
        const Cli broken({"judge", "--json", "4r1c9=r4c9-r4c1=r4c7", puzzle});
        QVERIFY(broken.status == 1 && broken.lines.size() == 1 && broken.record(0)["link"] == 3);
        const Cli garbled({"judge", "4r1c9=r4", puzzle});
        QVERIFY(garbled.status == 2 && garbled.errors.contains("The column should come here"));
    }

    void reviewsASavedGame()
    {
        const QString game = PASAPAS_SOURCE_DIR "/tests/samples/released/games/finished-with-hints.pasapas";
        const Cli run({"review", "--json", game});
        QVERIFY(run.status == 0 && run.record(-1)["result"] == "reviewed" && run.record(0).contains("verdict"));
        QCOMPARE(Cli({"review", "--json"}, readFile(game)).output, run.output);
        QVERIFY(Cli({"review", game}).lines.front().contains(QRegularExpression(R"(^ *\d+\.[ *] [A-I]\d = \d )")));
        const Cli refused({"review"}, lines::easy);
        QVERIFY(refused.status == 2 && refused.errors.contains("needs a saved game"));
    }

    void aBadRecordDoesNotCostTheNext()
    {
        const Cli run({"solve", "--lang", "ca"},
                      QByteArray(lines::easy) + '\n' + QByteArray(80, '.') + '\n' + lines::medium);
        QCOMPARE(run.lines, (QStringList{solved(lines::easy), "unreadable", solved(lines::medium)}));
        QVERIFY(run.errors.contains("Línia 2") && run.errors.contains("80 caselles"));
        QCOMPARE(run.status, 2);
    }

    void refusesWrongUsageByName_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("named");
        QTest::newRow("no command") << QStringList() << "Usage";
        QTest::newRow("command") << QStringList{"slove"} << "slove";
        QTest::newRow("option") << QStringList{"solve", "--limit", "3"} << "limit";
        QTest::newRow("number") << QStringList{"count", "--limit", "-3"} << "-3";
        QTest::newRow("language") << QStringList{"solve", "--lang", "fr"} << "ca, es, en";
        QTest::newRow("technique") << QStringList{"explain", "--use", "basic-filler,magic"} << "magic";
        QTest::newRow("grade") << QStringList{"generate", "--grade", "evil"} << "evil";
        QTest::newRow("rule") << QStringList{"generate", "--rules", "arrow,dragon"} << "dragon";
        QTest::newRow("two genres") << QStringList{"generate", "--rules", "arrow,xv"} << "do not go together";
        QTest::newRow("file") << QStringList{"solve", "nowhere.txt"} << "no such file";
        QTest::newRow("folder") << QStringList{"solve", "."} << "folder";
        QTest::newRow("empty input") << QStringList{"solve"} << "no puzzle";
    }

    void refusesWrongUsageByName()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, named);
        const Cli run(arguments);
        QCOMPARE(run.status, 2);
        QCOMPARE(run.output, "");
        QVERIFY2(run.errors.contains(named), qPrintable(run.errors));
    }

    void answersALineBeforeTheNextArrives()
    {
        QProcess process;
        process.start(PASAPAS_CLI, {"solve"});
        process.write(QByteArray(lines::easy) + '\n');
        QVERIFY(process.waitForReadyRead(60000));
        QCOMPARE(QString(process.readLine()).trimmed(), solved(lines::easy));
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished());
    }

    void keepsTheOrderOnAnyNumberOfThreads()
    {
        const Cli one({"generate", "--grade", "medium", "--count", "30", "--seed", "8", "--threads", "1"});
        QCOMPARE(QSet<QString>(one.lines.begin(), one.lines.end()).size(), 30);
        QCOMPARE(Cli({"generate", "--grade", "medium", "--count", "30", "--seed", "8", "--threads", "5"}).lines,
                 one.lines);
        QCOMPARE(Cli({"explain", "--threads", "5"}, one.output.toUtf8()).output,
                 Cli({"explain", "--threads", "1"}, one.output.toUtf8()).output);
    }

    void countsUpToALimit()
    {
        QCOMPARE(Cli({"count", "--limit", "7", QString(81, u'.'), lines::easy, lines::noSolution}).lines,
                 (QStringList{"7", "1", "0"}));
    }

    void explainsAsJson()
    {
        const Cli run({"explain", "--json", "--use", "none", lines::easy});
        const QJsonObject first = run.record(0);
        QCOMPARE(first["technique"], "guess");
        QCOMPARE(first["depth"], 1);
        QCOMPARE(first["premises"][0]["cell"], first["place"][0][0]);
        QCOMPARE(run.record(-1).value("result"), "solved");
        QCOMPARE(run.record(-1).value("grid"), solved(lines::easy));
        const Cli cut({"explain", "--json", "--max-steps", "3", lines::easy});
        QCOMPARE(cut.lines.size(), 4);
        QCOMPARE(cut.record(-1).value("result"), "limit");
    }

    void theShortestProofOrTheEasiestTechniques()
    {
        QCOMPARE(Cli({"hint", "--json", lines::longWayRound}).lines.size(), 3);
        QVERIFY(Cli({"hint", "--easiest", "--json", lines::longWayRound}).lines.size() > 5);

        const Cli solve({"explain", "--shortest", "--json", lines::backtracks});
        QCOMPARE(solve.record(-1).value("grid"), lineOf(solutionOf(puzzleOf(lines::backtracks))));
        QCOMPARE(solve.record(-2).value("depth"), 0);
        QCOMPARE(
            Cli({"explain", "--shortest", "--max-steps", "2", "--json", lines::backtracks}).record(2).value("result"),
            "limit");
        const Cli several({"explain", "--shortest", "--json", lines::severalSolutions});
        QCOMPARE(several.record(-1).value("result"), "possible");
        QCOMPARE(several.status, 1);
        const Cli both({"explain", "--shortest", "--use", "all", lines::easy});
        QVERIFY(both.status == 2 && both.errors.contains("--use"));
    }

    void hintsForWhatThePlayerKnows()
    {
        const QString stuck = lineOf(examplePosition(Technique::Pointing).grid());
        const Cli fresh({"hint", "--step", "--use", "basic-filler,deep-filler", "--json", stuck});
        QCOMPARE(fresh.lines.size(), 2);
        QVERIFY(fresh.record(0)["technique"] == "pointing" && fresh.record(0)["new"].toBool());
        const Cli known({"hint", "--step", "--use", "pointing", "--json", stuck});
        QVERIFY(!known.record(0).contains("new") && known.record(0)["remove"] == fresh.record(0)["remove"]);
        QVERIFY(known.record(0)["text"].toString().size() < fresh.record(0)["text"].toString().size());
        QVERIFY(Cli({"hint", "--use", "none", stuck}).output.contains("Pointing (new)."));
        QVERIFY(!Cli({"hint", "--easiest", "--json", stuck}).output.contains("\"new\""));
        QVERIFY(!Cli({"hint", "--use", "patterns", "--json", lines::longWayRound}).output.contains("forcing"));
    }

    void aPlayersMistakeIsNotBlamedOnThePuzzle()
    {
        const Puzzle puzzle = puzzleOf(lines::backtracks);
        const Cell open = puzzle.start().emptyCells().first();
        const Digit wrong = puzzle.start().candidates(open).without(solutionOf(puzzle)[open]).first();
        const QString played =
            ":0000:x:" + QString(lines::backtracks).replace(open.index(), 1, u'+' + QString::number(wrong.value())) +
            ":::";
        for (const QStringList& command : {QStringList{"hint"}, QStringList{"why", "I9=1"}}) {
            const Cli run(command + QStringList{"--json", played});
            QCOMPARE(run.record(0).value("result"), "mistake");
            QCOMPARE(run.record(0).value("cells"), QJsonArray{QString::fromStdString(puzzle.rules->nameOf(open))});
            QVERIFY(run.status == 0 && run.errors.isEmpty());
        }
    }

    void hintsInWordsWithNoColourInAPipe()
    {
        const Cli run({"--lang=es", "hint", lines::easy});
        QVERIFY(run.output.contains("Por tanto") && !run.output.contains(u'\x1b'));
        QCOMPARE(Cli({"hint", "--json", lines::easy}).record(-1).value("result"), "hint");
    }

    void ratesEachPuzzle()
    {
        const Cli run({"rate", lines::easy, lines::severalSolutions});
        QCOMPARE(run.lines, (QStringList{"1.2\teasy\tcross-hatch", "multiple-solutions"}));
        QCOMPARE(run.status, 1);
    }

    void saysWhyOrWhyNot()
    {
        const char* puzzle = "..49.8.7.7..64...86.....91...34...9...........8...53...35.....18...59..3.6.3.74..";
        QCOMPARE(Cli({"why", "A1=5", "--json", puzzle}).record(-1).value("result"), "ruled-out");
        QCOMPARE(Cli({"why", "r1c1=3", "--json", puzzle}).record(-1).value("result"), "forced");
        QCOMPARE(Cli({"why", "A1=3", "--json", QString(81, u'.')}).record(-1).value("result"), "possible");
        QVERIFY(Cli({"why", "A1=4", puzzle}).output.contains("box 1 already has the 4, in A3"));
        QCOMPARE(Cli({"why", "J1=4", puzzle}).status, 2);
    }

    void findsInALibraryPosition()
    {
        const QString line = ":0000:x:+1" + QString(80, u'.') + ":512 513 521 522 523 531::";
        const Cli run({"find", "pointing", "--json", line});
        QCOMPARE(run.record(0).value("premises").toArray().at(0).toObject(),
                 (QJsonObject{{"house", "box 1"}, {"digit", 5}}));
        QCOMPARE(run.record(0).value("remove").toArray().size(), 6);
        QCOMPARE(run.record(1).value("result"), "found");
    }

    void generatesForATechnique()
    {
        const Cli made({"generate", "--technique", "xy-wing", "--seed", "3", "--seconds", "200"});
        QVERIFY(Cli({"explain", "--use", "all"}, made.output.toUtf8()).output.contains("XY-Wing."));
        QCOMPARE(Cli({"generate", "--technique", "xy-wing", "--grade", "easy"}).status, 2);
    }

    void convertsSeveralPuzzlesIntoOneFile()
    {
        const Cli xml({"convert", "--to", "opensudoku", lines::easy, lines::medium});
        QCOMPARE(Cli({"convert", "--to", "line"}, xml.output.toUtf8()).lines,
                 (QStringList{lines::easy, lines::medium}));
        QVERIFY(Cli({"convert", "--to", "docx", lines::easy}).errors.contains("pencil-marks"));
    }

    void diagnosesATypo()
    {
        const Cli run(
            {"diagnose", "895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5"});
        QVERIFY(run.output.startsWith("4 solutions.") && run.output.contains("Change I1 = 9 to I1 = 3."));
        QCOMPARE(run.status, 1);
        QCOMPARE(Cli({"diagnose", lines::easy}).status, 0);
    }

    void generatesForTheMethodsOfAClass()
    {
        const QString puzzle = Cli({"generate", "--use", "basic-filler,deep-filler", "--size", "6"}).lines.value(0);
        QCOMPARE(puzzle.size(), 36);
        QVERIFY(!Cli({"explain", puzzle}).output.contains("Guess"));
        QVERIFY(Cli({"explain", "--use", "basic-filler", puzzle}).output.contains("Guess"));
        QVERIFY(Cli({"explain", Cli({"generate", "--guess", "--size", "6"}).lines.value(0)}).output.contains("Guess"));
        const Cli small({"generate", "--use", "basic-filler,deep-filler", "--size", "4"});
        QVERIFY(small.status == 2 && small.errors.contains("Choose a larger board"));
        QCOMPARE(Cli({"generate", "--use", "none"}).status, 2);
        QCOMPARE(Cli({"generate", "--use", "basic-filler", "--grade", "hard"}).status, 2);
    }

    void printsToAPdf()
    {
        const QTemporaryDir folder;
        const QString pdf = folder.filePath("out.pdf");
        QCOMPARE(
            Cli({"print", "--output", pdf, "--count", "7", "--per-page", "6", "--answers", "--paper", "letter"}).status,
            0);
        QCOMPARE(readFile(pdf).count("/Type /Page\n"), 3);
        QVERIFY(readFile(pdf).contains("612.000000 792.000000"));
        const QByteArray before = readFile(pdf);
        QCOMPARE(Cli({"print", "--output", pdf}, "no puzzle").status, 2);
        QCOMPARE(readFile(pdf), before);
        QVERIFY(
            Cli({"print", "--output", folder.filePath("none/out.pdf"), lines::easy}).errors.contains("does not exist"));
    }

    void printsForAClass()
    {
        const auto pagesOf = [](const QStringList& options, const QByteArray& input = lines::easy) {
            const QTemporaryDir folder;
            const int status =
                Cli(QStringList{"print", "--output", folder.filePath("out.pdf")} + options, input).status;
            return status == 0 ? readFile(folder.filePath("out.pdf")).count("/Type /Page\n") : -status;
        };
        QCOMPARE(pagesOf({"--class-set", "5", "--title", "5è B", "--labels"}), 6);
        QCOMPARE(pagesOf({"--class-set", "5", "--only-answers"}), 1);
        QCOMPARE(pagesOf({"--technique", "pointing", "--count", "2", "--name-line", "--seed", "1"}), 2);
        QVERIFY(pagesOf({"--worked", "--use", "none"}) > pagesOf({"--worked", "--use", "basic-filler,deep-filler"}));
        QVERIFY(pagesOf({"--worked", "--shortest"}) >= 3);
        QCOMPARE(pagesOf({"--use", "basic-filler", "--size", "6", "--count", "3"}), 3);
        QCOMPARE(pagesOf({"--sets", "--answers"}), 2);
        QCOMPARE(pagesOf({"--sets", "--count", "2", "--size", "4"}), 2);
        QCOMPARE(pagesOf({"--tree", "--count", "2", "--answers"}), 4);
        for (const QStringList& wrong : {QStringList{"--use", "all", lines::easy},
                                         {"--tree", "--sets"},
                                         {"--tree", "--size", "4"},
                                         {"--tree", "12343412214343.."},
                                         {"--sets", "--worked"},
                                         {"--technique", "deep-filler", "--size", "4"},
                                         {"--worked", "--use", "luck"},
                                         {"--worked", "--use", "all", "--shortest"},
                                         {"--class-set", "0"}})
            QCOMPARE(pagesOf(wrong), -2);
        QCOMPARE(pagesOf({"--class-set", "3"}, "1..2............ rules=diagonal"), -2);
        QCOMPARE(pagesOf({"--only-answers"}, lines::noSolution), -1);
    }

    void hasHelpAndAVersion()
    {
        QVERIFY(Cli({"--help"}).output.contains("generate"));
        QVERIFY(Cli({"explain", "--help"}).output.contains("--max-steps"));
        QVERIFY(Cli({"--version"}).output.startsWith("pasapas-cli 0."));
    }
};

PASAPAS_TEST(CliTest)

} // namespace pasapas::test

#include "cli_test.moc"
