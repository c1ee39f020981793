#include "core/formats/chain_reader.h"
#include "tests/fuzz/reader.h"
#include "tests/support/files.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class ChainReaderTest : public QObject {
    Q_OBJECT

    static ClaimedChain chainOf(const QString& text, const RulesPtr& rules = Rules::classic())
    {
        const auto read = ChainReader::read(text, *rules);
        if (const auto* error = std::get_if<ChainReader::Error>(&read))
            qFatal("%s", qPrintable(error->message()));
        return std::get<ClaimedChain>(read);
    }

private slots:
    void everyWayOfWritingGivesTheSameChain_data()
    {
        QTest::addColumn<QString>("text");
        for (const char* text :
             {"5r4c2=r4c78-(5=8)r6c8", "(5)D2 = D78 - (5=8)F8", "5d2=5d7,d8-5=8f8",
              "(5)R4C2 == (5)r4c7|r4c8 – (5=8)r6c8.", "Grouped AIC: (5)b4p2 = (5)b6p12 − (5)r6c8 = (8)r6c8; stte",
              "\uFEFF (5)r4c2\u00A0= (5)r4c78\r\n- (5=8) r6c8\r\n"})
            QTest::newRow(text) << QString(text);
    }
    void everyWayOfWritingGivesTheSameChain()
    {
        QFETCH(const QString, text);
        const ClaimedChain wanted{{{{cell("D2")}, {Digit(5)}},
                                   {{cell("D7"), cell("D8")}, {Digit(5)}},
                                   {{cell("F8")}, {Digit(5)}},
                                   {{cell("F8")}, {Digit(8)}}},
                                  {{true}, {false}, {true, {cell("F8")}}}};
        QCOMPARE(chainOf(text), wanted);
    }

    void setsLoopsAndConclusionsAreRead()
    {
        const ClaimedChain set = chainOf("(1=239)r5c123");
        QCOMPARE(set.joints.front().set.size(), 3);
        QCOMPARE(set.terms.back().digits, (DigitSet{Digit(2), Digit(3), Digit(9)}));
        for (const char* loop : {"1r1c1=r1c5-r5c5=r5c1-loop", "1r1c1=r1c5-r5c5=r5c1-", "1r1c1=r1c5-r5c5=r5c1 loop"})
            QCOMPARE(chainOf(loop), chainOf("1r1c1=r1c5-r5c5=r5c1-r1c1"));
        for (const char* end : {"=> r2c23<>5, r1c1=4", "⇒ -5r2c2,r2c3, +4r1c1", "-> B2≠5; B3!=5; A1=4; stte"}) {
            const ClaimedChain chain = chainOf(QString("5r4c2=r4c7 ") + end);
            QCOMPARE(chain.removals, (std::vector{candidate("B2", 5), candidate("B3", 5)}));
            QCOMPARE(chain.placements, std::vector{candidate("A1", 4)});
        }
    }

    void aLargeBoardHasWholeNumbers()
    {
        const RulesPtr large = Rules::of(Plan(16));
        const ClaimedChain chain = chainOf("(12=3,16)r10c11,r10c12 - (16)P12", large);
        QCOMPARE(chain.terms[0].digits, DigitSet{Digit(12)});
        QCOMPARE(chain.terms[1].cells, (CellSet{large->cellAt(9, 10), large->cellAt(9, 11)}));
        QCOMPARE(chain.terms[2].cells, CellSet{large->cellAt(15, 11)});
    }

    void aFaultHasItsPlaceAndItsCause_data()
    {
        QTest::addColumn<int>("place");
        QTest::addColumn<QString>("cause");
        for (const auto& [text, place, cause] : {std::tuple("", 0, "A digit should"),
                                                 {"r4c2=r4c7", 0, "A digit should"},
                                                 {"(0)r4c2=r4c7", 1, "from 1 to 9"},
                                                 {"(5r4c2=r4c7", 2, "bracket"},
                                                 {"(5)r4x2=r4c7", 5, "column should"},
                                                 {"(5)r4c2=r4c0", 11, "no such cell"},
                                                 {"(5)K2=K7", 3, "no such cell"},
                                                 {"(5)r4c2 r4c7", 8, "A link should"},
                                                 {"(5)r4c2", 7, "stops short"},
                                                 {"(5)r4c2=(5)", 11, "A cell should"},
                                                 {"(56)r4c2=(5)r4c7", 1, "Only an almost locked set"},
                                                 {"(5)r4c2=r4c7 => r2c2>5", 20, "A conclusion reads"}})
            QTest::newRow(*text == '\0' ? " " : text) << (*text == '\0' ? 1 : place) << QString(cause);
    }
    void aFaultHasItsPlaceAndItsCause()
    {
        QFETCH(const int, place);
        QFETCH(const QString, cause);
        const auto error = std::get<ChainReader::Error>(ChainReader::read(QTest::currentDataTag(), *Rules::classic()));
        QCOMPARE(error.place, place);
        QVERIFY2(error.message().contains(cause), qPrintable(error.message()));
    }

    void limitsAreStated()
    {
        const auto refusal = [](const QString& text) {
            return std::get<ChainReader::Error>(ChainReader::read(text, *Rules::classic())).message();
        };
        QVERIFY(refusal("1A1" + QString("=A2-A1").repeated(31)).contains("60 links"));
        QVERIFY(refusal("(1" + QString("=2-1").repeated(31) + ")A1").contains("60 links"));
        QVERIFY(refusal(QString(5000, '(')).contains("characters at most"));
    }

    void aPuzzleIsNotTakenForAChain()
    {
        QVERIFY(ChainReader::looksLikeChain("5r4c2=r4c7") && ChainReader::looksLikeChain("(5=8)F8 - (8)F1"));
        QVERIFY(!ChainReader::looksLikeChain(QString(lines::easy) + " cages=20:A1+A2+B1") &&
                !ChainReader::looksLikeChain("r1c1=5 r1c2=3"));
    }

    void spoiltChainsAreRefusedOrJudgedSoundly()
    {
        const QByteArrayList seeds = readFile(PASAPAS_SOURCE_DIR "/tests/fuzz/chains.txt").trimmed().split('\n');
        const QByteArray alphabet = "123456789123456789()=-rc,>< bpD";
        Random random(1);
        for (int round = 0; round < cases(5000); ++round) {
            QByteArray text = seeds[round % seeds.size()];
            for (int changes = round < seeds.size() ? 0 : 1 + random.below(3); changes > 0; --changes)
                text.replace(random.below(static_cast<int>(text.size())), random.below(2),
                             alphabet.mid(random.below(static_cast<int>(alphabet.size())), random.below(2)));
            QVERIFY2(survivesJudging(text), text.constData());
        }
    }
};

PASAPAS_TEST(ChainReaderTest)

} // namespace pasapas::test

#include "chain_reader_test.moc"
