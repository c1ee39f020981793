#pragma once

#include "core/formats/line_source.h"
#include "core/formats/reading.h"

#include <QIODevice>
#include <QXmlStreamReader>

namespace pasapas {

/// The elements of an XML document one at a time, in constant memory.
class XmlDocument : private QIODevice {
public:
    /// In bytes, for one tag, text or comment.
    static constexpr int partLimit = 1'000'000;

    /// `start` is what has been taken from `lines` already, with the number of its first line.
    XmlDocument(TextLine start, LineSource& lines);

    /// Goes to the next opening tag. False at the end, or at an error.
    bool nextElement();
    QStringView name() const { return xml_.name(); }
    QString attribute(const char* name) const { return xml_.attributes().value(QLatin1String(name)).toString(); }
    /// The element's text, which closes it.
    QString text();
    qint64 line() const { return firstLine_ - 1 + xml_.lineNumber(); }
    std::optional<ReadError> error() const;

    QString title; ///< These two are for the puzzles that follow.
    QString author;

private:
    bool isSequential() const override { return true; }
    qint64 readData(char* data, qint64 most) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

    LineSource& lines_;
    qint64 firstLine_;
    QString line_;
    qsizetype used_ = 0;
    qint64 partSize_ = 0;
    int depth_ = 0;
    bool ended_ = false;
    QXmlStreamReader xml_;
};

} // namespace pasapas
