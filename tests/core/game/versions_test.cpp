#include "core/game/saved_game.h"
#include "tests/support/files.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace pasapas::test {

class VersionsTest : public QObject {
    Q_OBJECT

    /// What the latest version makes of a file of version 1: four more colours, all empty.
    static QJsonObject migrated(QJsonObject saved)
    {
        QJsonArray moves;
        for (const auto& item : saved["moves"].toArray()) {
            QJsonObject move = item.toObject();
            QJsonObject cells = move["cells"].toObject();
            for (const QString& name : cells.keys()) {
                QJsonObject entry = cells[name].toObject();
                QJsonArray coloured = entry["coloured"].toArray();
                if (coloured.isEmpty())
                    continue;
                while (coloured.size() < colourCount)
                    coloured.append(QJsonArray());
                entry["coloured"] = coloured;
                cells[name] = entry;
            }
            move["cells"] = cells;
            moves.append(move);
        }
        saved["moves"] = moves;
        saved["version"] = 3;
        return saved;
    }

    static QByteArray withCell(const char* cell)
    {
        return QString(R"({"format":"pasapas-game","version":2,"cursor":1,"puzzle":"%1",)"
                       R"("moves":[{"kind":"link","cells":{"B1":%2}}]})")
            .arg(QString(81, '.'), cell)
            .toUtf8();
    }

private slots:
    void versionOneOpensWhole_data()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("every key") << PASAPAS_SOURCE_DIR "/tests/samples/version-1-every-key.pasapas";
        const QFileInfoList released =
            QDir(PASAPAS_SOURCE_DIR "/tests/samples/released/games").entryInfoList(QDir::Files);
        QCOMPARE(released.size(), 7);
        for (const QFileInfo& file : released)
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }

    void versionOneOpensWhole()
    {
        QFETCH(QString, path);
        const QJsonObject before = QJsonDocument::fromJson(readFile(path)).object();
        QCOMPARE(before["version"].toInt(), 1);
        const Game game = std::get<Game>(SavedGame::read(readFile(path)));
        QVERIFY(game.record().unknown.isEmpty());
        QCOMPARE(QJsonDocument::fromJson(SavedGame::write(game)).object(), migrated(before));
    }

    void everyKeyOfVersionTwoIsKept()
    {
        const QByteArray sample = readFile(PASAPAS_SOURCE_DIR "/tests/samples/version-2.pasapas");
        const Game game = std::get<Game>(SavedGame::read(sample));
        const Marks& marks = game.marks(Cell(0));
        QCOMPARE(marks.corner, DigitSet{Digit(2)});
        QCOMPARE(marks.colours.to_ulong(), 1UL << 7U);
        QCOMPARE(marks.coloured[6], DigitSet{Digit(1)});
        QCOMPARE(game.links(), (std::vector<DrawnLink>{{{Cell(0), Digit(1)}, {Cell(0), Digit(4)}, false},
                                                       {{Cell(0), Digit(1)}, {Cell(1), Digit(1)}, true}}));
        QCOMPARE(game.struckCombinations(kinds::cagesOf(game.rules().plan()).front()),
                 (std::vector{DigitSet{Digit(2), Digit(3)}}));
        QCOMPARE(QJsonDocument::fromJson(SavedGame::write(game)).object(),
                 migrated(QJsonDocument::fromJson(sample).object()));
    }

    void theAnnexOfVersionTwoBecomesDrawingsAndFog()
    {
        const Game game =
            std::get<Game>(SavedGame::read(readFile(PASAPAS_SOURCE_DIR "/tests/samples/version-2-annex.pasapas")));
        const Plan& plan = game.puzzle().rules->plan();
        QCOMPARE(plan.words(), " thermometers=A1+A2 unread=prime");
        QCOMPARE(plan.annex.text, "Mind the fog.");
        QCOMPARE(plan.annex.solution, "1234341221434321");
        QCOMPARE(plan.annex.drawings.size(), 2U);
        QCOMPARE(plan.annex.drawings.front().line, Paint::own(0xFFFF0000));
        QCOMPARE(game.grid().line(), "1...............");
        QCOMPARE(game.covered().size(), 11);
        QCOMPARE(std::get<Game>(SavedGame::read(SavedGame::write(game))).puzzle(), game.puzzle());
    }

    void everyKeyOfVersionThreeIsKept()
    {
        const QByteArray sample = readFile(PASAPAS_SOURCE_DIR "/tests/samples/version-3.pasapas");
        const Game game = std::get<Game>(SavedGame::read(sample));
        const Marks& marks = game.marks(Cell(0));
        QVERIFY(marks.colours.count() == 2 && marks.shade == Shade::Shaded && marks.letters == "0B" &&
                marks.pen.size() == 2);
        QVERIFY(game.rules().plan().columns() == 4 && game.rules().plan().rows() == 3 && !game.covered().empty());
        QCOMPARE(QJsonDocument::fromJson(SavedGame::write(game)), QJsonDocument::fromJson(sample));
    }

    void marksThatCouldNotBeMadeAreRefused()
    {
        QVERIFY(std::holds_alternative<Game>(SavedGame::read(withCell(R"({"links":[[1,"B2",1,"weak"]]})"))));
        for (const char* cell :
             {R"({"links":[[1,"A2",1,"weak"]]})", R"({"links":[[1,"B1",1,"weak"]]})",
              R"({"links":[[1,"Z2",1,"weak"]]})", R"({"links":[[1,"B2",10,"weak"]]})",
              R"({"links":[[1,"B2",1,"firm"]]})", R"({"links":7})", R"({"corner":[0]})", R"({"colour":9})",
              R"({"coloured":[[1],[],[],[],[],[],[],[],[2]]})", R"({"combinations":[[1,17]]})", R"({"colour":[1,0]})",
              R"({"shade":"dim"})", R"({"letters":"a"})", R"({"letters":"ABCDEFG"})", R"({"pen":{"up":1}})",
              R"({"pen":{"down":9}})"}) {
            const auto read = SavedGame::read(withCell(cell));
            QVERIFY2(std::holds_alternative<SavedGame::Refusal>(read), cell);
            QCOMPARE(std::get<SavedGame::Refusal>(read).cause(), "Its move 1 is not valid.");
        }
    }
};

PASAPAS_TEST(VersionsTest)

} // namespace pasapas::test

#include "versions_test.moc"
