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

private slots:
    void translationsKeepEveryGap()
    {
        for (const char* language : {"ca", "es", "en"}) {
            QXmlStreamReader xml(readFile(QString(PASAPAS_SOURCE_DIR "/translations/pasapas_%1.ts").arg(language)));
            QString source;
            int checked = 0;
            bool plural = false;
            while (!xml.atEnd()) {
                if (xml.readNext() != QXmlStreamReader::StartElement)
                    continue;
                if (xml.name() == u"message") {
                    plural = xml.attributes().hasAttribute("numerus");
                } else if (xml.name() == u"source") {
                    source = xml.readElementText();
                } else if (xml.name() == (plural ? u"numerusform" : u"translation")) {
                    const QString translation = xml.readElementText();
                    QVERIFY2(!translation.isEmpty() && !translation.contains("(s)"), qPrintable(source));
                    QVERIFY2(gapsOf(translation) == gapsOf(source), qPrintable(translation));
                    ++checked;
                }
            }
            QVERIFY(!xml.hasError() && checked > 0);
        }
    }
};

PASAPAS_TEST(CatalogueTest)

} // namespace pasapas::test

#include "catalogue_test.moc"
