#include "tests/app/cli.h"
#include "tests/support/published.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class DescribeTest : public QObject {
    Q_OBJECT

    static QJsonObject described(const Published& puzzle)
    {
        return Cli({"describe", "--json"}, puzzle.link()).record(0);
    }

private slots:
    void aRecordSaysWhatIsUnderstood()
    {
        Published puzzle = Published("Killer rules apply.").cage("A1", "1");
        const QString line = QString(36, '.') + " cages=1:A1";
        const QJsonObject expected{{"title", "Trial"}, {"author", ""},         {"text", "Killer rules apply."},
                                   {"rows", 6},        {"columns", 6},         {"line", line},
                                   {"entries", 0},     {"understood", "some"}, {"solution", Published::solution},
                                   {"fog", false}};
        QCOMPARE(described(puzzle), expected);
        // Nothing then confirms the cage.
        QCOMPARE(described(puzzle.withoutSolution())["line"], QString(36, '.'));
        const QJsonObject whole = described(puzzle.givensBut("A1 A2").fog(""));
        QVERIFY(whole["understood"] == "all" && whole["solution"].isNull() && whole["fog"] == true);
    }

    void theTextFormKeepsTheSolutionBack()
    {
        const Cli run({"describe", "--lang", "en"}, Published("Secret.").link());
        QVERIFY(run.status == 0 && run.lines.contains("text: Secret.") && !run.output.contains(Published::solution));
    }

    void aBoardThatIsNoSudokuIsDescribedButNotSolved()
    {
        const QByteArray oblong = "{id:'a',ce:[[,,,,],[,,,,]]}";
        const QJsonObject record = Cli({"describe", "--json"}, oblong).record(0);
        QVERIFY(record["rows"] == 2 && record["columns"] == 5 && record["line"].isNull());
        const Cli solve({"solve", "--lang", "en"}, oblong);
        QVERIFY(solve.status == 2 && solve.errors.contains("not one square grid"));
    }

    void aHintStaysOutOfTheFog()
    {
        Published puzzle = Published("Fog.").givensBut("A1");
        const Cli dark({"hint", "--json", "--lang", "en"}, puzzle.fog("A1").link());
        QVERIFY(dark.status == 0 && dark.lines.size() == 1 && dark.record(0)["result"] != "hint");
        QCOMPARE(Cli({"hint", "--json"}, puzzle.fog("A1 A2 A3 A4 A5 A6").link()).record(-1)["result"], "hint");
    }
};

PASAPAS_TEST(DescribeTest)

} // namespace pasapas::test

#include "describe_test.moc"
