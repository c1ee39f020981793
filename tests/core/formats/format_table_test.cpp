#include "core/formats/writers/writer.h"
#include "tests/support/files.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class FormatTableTest : public QObject {
    Q_OBJECT

private slots:
    void theManualListsTheTable()
    {
        const std::vector<std::pair<Content, QString>> words{
            {Content::Rules, "other boards"},         {Content::Sukaku, "a Sukaku"},
            {Content::Digits, "the player's digits"}, {Content::Notes, "notes"},
            {Content::Struck, "struck candidates"},   {Content::Title, "title"}};
        QStringList table;
        for (const FormatRow& row : formatTable()) {
            QStringList held;
            for (const auto& [content, word] : words)
                if (row.holds.testFlag(content))
                    held << word;
            table << QString("`%1`|%2|%3").arg(row.key, held.join(", "), row.format ? "yes" : "");
        }
        QStringList listed;
        for (const QString& line : QString(readFile(PASAPAS_SOURCE_DIR "/docs/reference/formats.md")).split('\n'))
            if (const QStringList fields = line.split('|'); fields.size() == 6 && line.startsWith("| `"))
                listed << fields[1].trimmed() + '|' + fields[3].trimmed() + '|' + fields[4].trimmed();
        QCOMPARE(listed, table);
    }

    void anExportKnowsWhatItLoses()
    {
        Sheet sheet{.notes = {candidate("A2", 3)}, .title = "Mine"};
        QCOMPARE(lossesOf(sheet, Format::OpenSudoku), ContentSet(Content::Title));
        QCOMPARE(lossesOf(sheet, Format::Sdk), ContentSet(Content::Notes));
        QCOMPARE(describeLosses(lossesOf(sheet, Format::Hodoku)).size(), 2);

        sheet = {};
        sheet.keepOnly(cell("A1"), {Digit(1), Digit(2)});
        QCOMPARE(lossesOf(sheet, Format::Hodoku), ContentSet());
        sheet.puzzle.excluded = {candidate("B1", 1)};
        QCOMPARE(lossesOf(sheet, Format::Hodoku), ContentSet(Content::Sukaku));
    }
};

PASAPAS_TEST(FormatTableTest)

} // namespace pasapas::test

#include "format_table_test.moc"
