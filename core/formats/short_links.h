#pragma once

#include <QStringList>

namespace pasapas {

/// SudokuPad's links that hold only an id, and leave the puzzle on its server.
struct ShortLinks {
    static constexpr int longestId = 200;

    /// In the order written, and each once.
    QStringList ids{};
    /// The text without them, since an id may look like cells or like another program's code.
    QString rest{};

    static ShortLinks in(const QString& text);
    /// Printable names between slashes, none of which leads to another folder.
    static bool isId(const QString& id);
};

} // namespace pasapas
