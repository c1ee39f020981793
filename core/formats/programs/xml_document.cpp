#include "core/formats/programs/xml_document.h"

#include <algorithm>

namespace pasapas {

XmlDocument::XmlDocument(TextLine start, LineSource& lines)
    : lines_(lines), firstLine_(start.number), line_(std::move(start.text)), used_(line_.indexOf(u'<'))
{
    // The text is decoded already, so the encoding that it declares must not be applied again.
    if (QStringView(line_).mid(used_).startsWith(u"<?xml ") && line_.contains(u"?>")) {
        used_ = line_.indexOf(u"?>") + 2;
        firstLine_ += QStringView(line_).left(used_).count(u'\n');
    }
    open(ReadOnly | Unbuffered);
    xml_.setDevice(this);
}

qint64 XmlDocument::readData(char* data, qint64 most)
{
    constexpr int widestCharacter = 3;
    qint64 size = 0;
    while (!ended_ && partSize_ <= partLimit && most - size >= 2 * widestCharacter) {
        QStringView piece = QStringView(line_).mid(used_, (most - size) / widestCharacter);
        if (piece.size() > 1 && piece.back().isHighSurrogate())
            piece.chop(1);
        used_ += piece.size();
        QByteArray bytes = piece.toUtf8();
        if (piece.isEmpty()) {
            auto next = lines_.next();
            if (next && next->tooLong)
                partSize_ = partLimit + 1;
            ended_ = !next || next->text.startsWith(u"```");
            if (ended_)
                break;
            line_ = std::move(next->text);
            used_ = 0;
            bytes = "\n";
        }
        std::ranges::copy(bytes, data + size);
        size += bytes.size();
        partSize_ += bytes.size();
    }
    return size > 0 ? size : -1;
}

bool XmlDocument::nextElement()
{
    while (!xml_.atEnd() && depth_ <= depthLimit && partSize_ <= partLimit) {
        partSize_ = 0;
        xml_.readNext();
        if (xml_.isEndElement())
            --depth_;
        if (xml_.isStartElement())
            return ++depth_ <= depthLimit;
    }
    return false;
}

QString XmlDocument::text()
{
    --depth_;
    return xml_.readElementText().simplified();
}

std::optional<ReadError> XmlDocument::error() const
{
    if (depth_ > depthLimit)
        return ReadError::tooDeep(line());
    if (partSize_ > partLimit)
        return ReadError{line(),
                         [] { return ReadError::tr("A part of the XML is longer than %L1 bytes.").arg(partLimit); }};
    if (xml_.hasError())
        return ReadError{line(), [] { return ReadError::tr("The XML is cut short or malformed here."); }};
    return std::nullopt;
}

} // namespace pasapas
