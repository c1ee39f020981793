#include "core/explain/composer.h"
#include "core/explain/language.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class ComposerTest : public QObject {
    Q_OBJECT

    static QString say(const char* language, const char* pattern, std::initializer_list<Word> words,
                       Notation notation = {})
    {
        const Translation translation(QString::fromUtf8(language));
        return Composer(*Rules::classic(), notation)
            .sentence(QString::fromUtf8(pattern), words)
            .plain()
            .replace(QChar::Nbsp, u' ');
    }

private slots:
    void articlesFollowTheHouseAndTheDigit()
    {
        QCOMPARE(say("ca", "{in a}, {of b}", {{"a", house("box 5")}, {"b", house("row E")}}),
                 "Al bloc 5, de la fila E");
        QCOMPARE(say("es", "{a}, {of a}", {{"a", house("box 5")}}), "El bloque 5, del bloque 5");
        QCOMPARE(say("ca", "{the a}, {the b}, {of a}", {{"a", Digit(1)}, {"b", Digit(2)}}), "L’1, el 2, de l’1");
    }

    void listsTakeTheRightConjunction()
    {
        QCOMPARE(say("es", "{a}", {{"a", CellSet{cell("A1"), cell("B1"), cell("I1")}}}), "A1, B1 e I1");
        QCOMPARE(say("es", "{a}", {{"a", CellSet{cell("A1"), cell("B1")}}}), "A1 y B1");
        QCOMPARE(say("es", "{or a}", {{"a", DigitSet{Digit(7), Digit(8)}}}), "7 u 8");
        QCOMPARE(say("ca", "{or a}", {{"a", DigitSet{Digit(7), Digit(8)}}}), "7 o 8");
        QCOMPARE(say("en", "{a}", {{"a", DigitSet{Digit(7), Digit(8)}}}), "7 and 8");
    }

    void followsTheNotation()
    {
        QCOMPARE(say("en", "{a} {in b}", {{"a", cell("B9")}, {"b", house("row B")}}, Notation::RowColumn),
                 "r2c9 in row 2");
    }

    void aMarkedRunKnowsItsCells()
    {
        const Text text = Composer(*Rules::classic(), {}).sentence("So [placed|{a} is 4].", {{"a", cell("E6")}});
        QCOMPARE(text.spans().size(), 3U);
        QCOMPARE(text.spans()[1].words, "E6 is 4");
        QCOMPARE(text.spans()[1].role, Role::Placed);
        QVERIFY(text.spans()[1].cells == CellSet{cell("E6")});
    }

    void groupsMillionsInEachLanguage()
    {
        for (const auto& [code, written] : {std::pair("ca", "2.000.000"), {"es", "2.000.000"}, {"en", "2,000,000"}}) {
            const Translation translation(code);
            QCOMPARE(QString("%L1").arg(2'000'000), written);
        }
    }

    void choosesALanguageThatWeSpeak()
    {
        QCOMPARE(chooseLanguage({"fr-FR", "ca-ES", "es"}), "ca");
        QCOMPARE(chooseLanguage({"es_MX"}), "es");
        QCOMPARE(chooseLanguage({"fr-FR"}), "en");
        QCOMPARE(chooseLanguage({"C"}), "en");
    }
};

PASAPAS_TEST(ComposerTest)

} // namespace pasapas::test

#include "composer_test.moc"
