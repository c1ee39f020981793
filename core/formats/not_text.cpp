#include "core/formats/not_text.h"

#include <QRegularExpression>

namespace pasapas {
namespace {

constexpr auto scannable =
    R"(^(.{0,1019}%PDF-\d\.\d|\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF....WEBP|II\*\x00|MM\x00\*|BM....\x00{4}))";

QRegularExpression patternOfBytes(const char* pattern)
{
    return QRegularExpression(QLatin1String(pattern), QRegularExpression::DotMatchesEverythingOption);
}

} // namespace

bool NotText::isScannable(const QByteArray& head)
{
    static const QRegularExpression signature = patternOfBytes(scannable);
    return QString::fromLatin1(head.left(pdfHeaderReach + 8)).contains(signature);
}

QString NotText::spreadsheet()
{
    return tr("This is a spreadsheet. Copy the grid's cells and paste them, or save the sheet as CSV.");
}

QString NotText::document()
{
    return tr("This is a word-processor document. Copy the grid and paste it, or save it as plain text.");
}

QString NotText::picture()
{
    return tr("This is a picture of a kind that cannot be read. Save it as JPEG or PNG, or take a screenshot of it.");
}

std::optional<ReadError> NotText::recognise(const QByteArray& head)
{
    struct Signature {
        QRegularExpression pattern;
        QString (*message)();
    };
    // A ZIP names its entries in the clear, which tells what it is for.
    static const std::array signatures{
        Signature{
            patternOfBytes(R"(^PK\x03\x04.*(xl/(work|_rels|styles|theme|shared|draw)|opendocument\.spreadsheet))"),
            spreadsheet},
        Signature{patternOfBytes(R"(^PK\x03\x04.*(word/|opendocument\.text)|^\{\\rtf)"), document},
        Signature{
            patternOfBytes(R"(^PK\x03\x04.{26}SudokuData)"),
            [] {
                return tr(
                    "This is HoDoKu's own file, a ZIP. In HoDoKu, save the puzzle as text, or copy it and paste it.");
            }},
        Signature{
            patternOfBytes(R"(^(PK\x03\x04|PK\x05\x06|\x1F\x8B|7z\xBC\xAF|Rar!\x1A|\xFD7zXZ|BZh\d1AY))"),
            [] { return tr("This is a ZIP or another compressed archive. Unpack it, and open the files in it."); }},
        Signature{
            patternOfBytes(R"(^\xD0\xCF\x11\xE0.*(W\x00o\x00r\x00k\x00b\x00o\x00o\x00k|\x09\x08\x10\x00\x00\x06))"),
            spreadsheet},
        Signature{patternOfBytes(R"(^\xD0\xCF\x11\xE0.*(W\x00o\x00r\x00d\x00D|\xEC\xA5))"), document},
        Signature{patternOfBytes(R"(^\xD0\xCF\x11\xE0)"),
                  [] {
                      return tr("This is a spreadsheet or a word-processor document. Copy the grid and paste it, or "
                                "save it as CSV or plain text.");
                  }},
        Signature{patternOfBytes(scannable), picture},
        Signature{patternOfBytes(R"(^(....ftyp(hei|mif|avif)|<svg\b))"), picture},
        Signature{patternOfBytes(R"(^(?!\xFF\xFE|(\x00\x00)?\xFE\xFF).?.?\x00)"),
                  [] { return tr("This is not text in UTF-8. If it is a puzzle, save it as UTF-8 or paste it."); }},
    };
    const QString text = QString::fromLatin1(head);
    for (const Signature& signature : signatures)
        if (text.contains(signature.pattern))
            return ReadError{0, signature.message};
    return std::nullopt;
}

std::optional<ReadError> NotText::recogniseXml(const QString& root)
{
    if (root == u"svg")
        return ReadError{0, picture};
    if (root == u"Workbook")
        return ReadError{0, spreadsheet};
    if (root == u"office:document" || root == u"w:wordDocument")
        return ReadError{0, document};
    return std::nullopt;
}

} // namespace pasapas
