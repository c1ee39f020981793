#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace pasapas::test {

class CatalogueTest : public QObject {
    Q_OBJECT

    /// The names of a sentence's gaps and roles, and its numbered arguments, whatever forms it asks for.
    static QStringList gapsOf(const QString& sentence)
    {
        static const QRegularExpression gap(R"(\{(?:\w+ )*(\w+)\}|(\[\w+\|)|%L?(\d))");
        QStringList gaps;
        for (const auto& match : gap.globalMatch(sentence))
            gaps << match.captured(match.lastCapturedIndex());
        gaps.removeDuplicates();
        gaps.sort();
        return gaps;
    }

    /// Each source with its translation, once for each plural form. Empty if the catalogue cannot be read.
    static QList<std::pair<QString, QString>> entriesOf(const QString& language)
    {
        QXmlStreamReader xml(readFile(QString(PASAPAS_SOURCE_DIR "/translations/pasapas_%1.ts").arg(language)));
        QList<std::pair<QString, QString>> entries;
        QString source;
        bool plural = false;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"message")
                plural = xml.attributes().hasAttribute("numerus");
            else if (xml.name() == u"source")
                source = xml.readElementText();
            else if (xml.name() == (plural ? u"numerusform" : u"translation"))
                entries.emplace_back(source, xml.readElementText());
        }
        return xml.hasError() ? QList<std::pair<QString, QString>>() : entries;
    }

private slots:
    void translationsKeepEveryGap()
    {
        for (const char* language : {"ca", "es", "en"}) {
            const auto entries = entriesOf(language);
            QVERIFY(!entries.empty());
            for (const auto& [source, translation] : entries) {
                QVERIFY2(!translation.isEmpty() && !translation.contains("(s)"), qPrintable(source));
                QVERIFY2(gapsOf(translation) == gapsOf(source), qPrintable(translation));
            }
        }
    }

    void translationsEndAsTheirSourcesDo()
    {
        const auto endOf = [](const QString& text) {
            return QString(".?!:…").contains(text.back()) ? text.right(1) : QString();
        };
        for (const char* language : {"ca", "es"})
            for (const auto& [source, translation] : entriesOf(language))
                QVERIFY2(endOf(source).isEmpty() == endOf(translation).isEmpty(), qPrintable(translation));
    }

    void noTranslationHasAFault_data()
    {
        QTest::addColumn<QStringList>("languages");
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("example");
        const QStringList both{"ca", "es"};
        const QStringList ca{"ca"};
        const QStringList es{"es"};
        QTest::newRow("straight or English quotes") << both << "['\x22“”]"
                                                    << "S'ha desat";
        QTest::newRow("a space before a stop") << both << R"(\w [,.;:?!](?!\w))"
                                               << "Sí , gràcies";
        QTest::newRow("a word twice") << both << R"(\b(\pL{2,}) \1\b)"
                                      << "de de la fila";
        QTest::newRow("two conclusions") << both << R"(p[eo]r tanto?\b.*p[eo]r tanto?\b)"
                                         << "; per tant, és senar. Per tant,";
        QTest::newRow("a comma in a plain list") << both << R"(\b\w+, \w+, [iy] \w+\.)"
                                                 << "files, columnes, i blocs.";
        QTest::newRow("an article before a gap that brings its own")
            << both << R"(\b(?:el|la|al|del) \{(?:\w+ )*(?:the \w+|house|houses)\})"
            << "el {the digit}";
        QTest::newRow("a preposition that would not contract")
            << both << R"(\b(?:de|a) \{(?:(?:\w+ )*the \w+|house|houses|sum)\})"
            << "de {house}";
        QTest::newRow("a calque of so") << ca << R"(\baixí que\b)"
                                        << "És llarg, així que plega";
        QTest::newRow("de before a cell") << ca << R"(\bde \{(?:\w+ )*(?:cells?|first|last|other)\})"
                                          << "el 5 de {cell}";
        QTest::newRow("no apostrophe") << ca << R"((?<![’-])\b(?:de|el) [aeoàèéíòóú]\pL)"
                                       << "de aquest";
        QTest::newRow("no contraction") << both << R"(\b(?:a|de) els? )"
                                        << "a el bloc";
        QTest::newRow("Catalan against the glossary")
            << ca << R"(\b(?:cel·l(?:a|es)|caix(?:a|es)|dígits?|quadrícul\w+|reixa|solucionador|vostè|tenir que)\b)"
            << "la cel·la";
        QTest::newRow("Spanish against the glossary")
            << es << R"(\b(?:celdas?|cajas?|dígitos?|rejillas?|solucionador|usted|sólo|ficheros?)\b)"
            << "la celda";
        QTest::newRow("a question that does not open") << es << R"(^[^¿]*\w\?(?!\w))"
                                                       << "Qué falla?";
        QTest::newRow("an exclamation that does not open") << es << R"(^[^¡]*!)"
                                                           << "Resuelto!";
        QTest::newRow("y before the sound i") << es << R"(\by h?i(?![aeo])\pL)"
                                              << "y imprime";
    }

    void noTranslationHasAFault()
    {
        QFETCH(const QStringList, languages);
        QFETCH(const QString, pattern);
        QFETCH(const QString, example);
        const QRegularExpression fault(pattern, QRegularExpression::CaseInsensitiveOption |
                                                    QRegularExpression::UseUnicodePropertiesOption);
        QVERIFY(example.contains(fault));
        for (const QString& language : languages)
            for (const auto& [source, translation] : entriesOf(language))
                QVERIFY2(!translation.contains(fault), qPrintable(translation));
    }
};

PASAPAS_TEST(CatalogueTest)

} // namespace pasapas::test

#include "catalogue_test.moc"
