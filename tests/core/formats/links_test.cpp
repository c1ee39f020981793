#include "core/formats/fpuzzles/lz_string.h"
#include "core/formats/fpuzzles/puzzle_links.h"
#include "core/formats/writers/fpuzzles_writer.h"
#include "core/formats/writers/writer.h"
#include "core/game/saved_game.h"
#include "tests/core/formats/outcome.h"
#include "tests/support/mixtures.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>

#include <set>

namespace pasapas::test {

class LinksTest : public QObject {
    Q_OBJECT

    /// An empty 4×4 board, and some more keys. They are written with single quotes, as moc misreads raw strings.
    static QByteArray json(const QByteArray& keys)
    {
        const QByteArray row = "[{},{},{},{}]";
        return QByteArray("{'size':4,'grid':[" + QByteArrayList(4, row).join(',') + "]," + keys + '}')
            .replace('\'', '"');
    }

    static QByteArray link(const QByteArray& keys)
    {
        return "https://www.f-puzzles.com/?load=" + lzPacked(QString::fromUtf8(json(keys))).toUtf8();
    }

    static Sheet sheetOf(const QByteArray& bytes) { return std::get<Sheet>(PuzzleReader::readAll(bytes).at(0)); }

    static auto keysOf(const Puzzle& puzzle)
    {
        std::multiset<std::tuple<std::string_view, std::vector<Cell>, std::vector<int>>> keys;
        for (const auto& [kind, cells, numbers] : puzzle.rules->plan().constraints())
            keys.emplace(kind->key, cells, numbers);
        return keys;
    }

    static constexpr auto thermometer = "'thermometer':[{'lines':[['R1C1','R1C2','R2C2']]}]";

private slots:
    void theCodecAgreesWithTheLibrary()
    {
        QCOMPARE(lzUnpacked(u"BIUwNmD2A0AEDukBOYAmQ===", 100), "Hello, world");
        QCOMPARE(lzPacked(u"Hello, world"), "BIUwNmD2A0AEDukBOYAmQ===");
    }

    void whatIsPackedUnpacks()
    {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            QString text;
            for (int length = 1 + random.below(300); length > 0; --length)
                text += QChar(round % 2 == 0 ? 'a' + random.below(3) : 1 + random.below(0xd000));
            const QString packed = lzPacked(text);
            QCOMPARE(lzUnpacked(packed, text.size()), text);
            QVERIFY(!lzUnpacked(packed, text.size() - 1));
            QVERIFY(!lzUnpacked(packed.left(packed.size() / 2), text.size()));
        }
    }

    void aLinkThatSwellsIsRefused()
    {
        const QByteArray title(PuzzleLinks::unpackedLimit, 'a');
        QVERIFY(outcomeOf(link("'title':'" + title + '\'')).contains("unpacks to more than"));
    }

    void aLineALinkAndASavedGameKeepEveryRule()
    {
        Random random(2);
        for (const KindList& kinds : kindsAndMixtures(20, random)) {
            Sheet sheet{solvedWith(kinds, random)};
            sheet.puzzle.givens.set(Cell(0), std::nullopt);
            const Puzzle& puzzle = sheet.puzzle;
            QCOMPARE(Puzzle::fromLine(puzzle.line()), puzzle);
            QCOMPARE(std::get<Game>(SavedGame::read(SavedGame::write(gameOf(sheet)))).puzzle(), puzzle);
            // f-puzzles has one key for a few of our kinds, and so may give the same rule another name.
            const Puzzle linked = sheetOf(PuzzleLinks::write(sheet).toUtf8()).puzzle;
            QVERIFY2(linked.rules->plan().annex.drawings.empty(), puzzle.line().c_str());
            QCOMPARE(linked.givens, puzzle.givens);
            QVERIFY2(keysOf(linked) == keysOf(puzzle), (puzzle.line() + '\n' + linked.line()).c_str());
        }
    }

    void aKindThatSudokuPadLacksTravelsWithItsDrawing()
    {
        const auto written = [](const char* rule) { return fPuzzlesOf(sheetOf(QByteArray(16, '.') + ' ' + rule)); };
        const QJsonObject whisper = written("whispers=A1+A2+B2");
        QCOMPARE(whisper["line"][0]["lines"][0].toArray(), QJsonArray({"R1C1", "R1C2", "R2C2"}));
        QCOMPARE(whisper["line"][0]["outlineC"], "#67F067");

        const QJsonObject zipper = written("zippers=A1+A2+B2");
        QCOMPARE(zipper["circle"][0]["cells"].toArray(), QJsonArray({"R1C2"}));
        const QJsonObject lockout = written("lockouts=A1+A2+B2");
        QCOMPARE(lockout["line"][0]["lines"][0].toArray(), QJsonArray({"R1C1", "R1C2", "R2C2"}));
        QCOMPARE(lockout["rectangle"][1]["angle"], 45);

        QVERIFY(!written("thermometers=A1+A2+B2").contains("line"));
    }

    void numbersInQuotesGiveTheSamePuzzle()
    {
        const Puzzle jigsaw = sheetOf("1............... regions=1112132233423444").puzzle;
        QString text = QJsonDocument(fPuzzlesOf({jigsaw})).toJson(QJsonDocument::Compact);
        text.replace(QRegularExpression(":(\\d+)"), ":\"\\1\"");
        QVERIFY(text.contains("\"region\":\"3\""));
        QCOMPARE(sheetOf(text.toUtf8()).puzzle.line(), jigsaw.line());
    }

    void aLinkIsReadHoweverItTravelled()
    {
        const QByteArray packed = link(thermometer).split('=').at(1);
        const QString line = "................ thermometers=A1+A2+B2";
        QCOMPARE(outcomeOf(json(thermometer)), line);
        for (const QByteArray& pasted :
             QByteArrayList{link(thermometer), "https://sudokupad.app/fpuzzles" + packed + "?setting-nogrid=1",
                            "Try this: https://sudokupad.app/fpuz" + QUrl::toPercentEncoding(packed),
                            "https://f-puzzles.com/?load=" + QByteArray(packed).replace('+', ' ') + "&x=1"})
            QCOMPARE(outcomeOf(pasted), line);
    }

    void aLinkWithNoPuzzleInItSaysWhatToDo()
    {
        QVERIFY(outcomeOf("https://sudokupad.app/abc123").contains("short link"));
        QVERIFY(outcomeOf("https://f-puzzles.com/?id=yjxqmwsk").contains("short link"));
        QVERIFY(outcomeOf(link(thermometer).chopped(30)).contains("cut short"));
    }

    void aRuleThatIsNotReadIsNeverDropped()
    {
        const QByteArray primes = "'title':'<b>Mist</b>','ruleset':'Find your way.','prime':[{'cell':'R1C1'}]";
        const Sheet sheet = sheetOf(link(primes));
        QCOMPARE(sheet.title, "<b>Mist</b>");
        QCOMPARE(sheet.puzzle.line(), "................ unread=prime");
        QCOMPARE(sheet.puzzle.rules->plan().annex.text, "Find your way.");
        QCOMPARE(sheetOf(PuzzleLinks::write(sheet).toUtf8()).puzzle, sheet.puzzle);
        QCOMPARE(std::get<Game>(SavedGame::read(SavedGame::write(gameOf(sheet)))).puzzle(), sheet.puzzle);
        QVERIFY(!canHold(Format::Hodoku, sheet.puzzle));
        QCOMPARE(outcomeOf(json("'thermometer':[{'lines':[['R1C1','R9C9']]}]")), "................ unread=thermometer");
    }
};

PASAPAS_TEST(LinksTest)

} // namespace pasapas::test

#include "links_test.moc"
