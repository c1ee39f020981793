#pragma once

#include "core/formats/reading.h"

#include <QJsonObject>

namespace pasapas::test {

/// Draws a 6×6 puzzle as a setter's tool would for SudokuPad. A place is a cell, "A1", or the middle of several,
/// "A1+A2". Rows @ and G, and columns 0 and 7, are outside the grid.
class Published {
public:
    static constexpr const char* solution = "123456"
                                            "456123"
                                            "231564"
                                            "564231"
                                            "312645"
                                            "645312";

    explicit Published(const QString& rules = {});

    /// Through those places, between spaces.
    Published& line(const QString& places, const char* colour = "#CFCFCF");
    Published& arrow(const QString& places);
    Published& disc(const QString& place, double size, const char* fill, const QString& text = {});
    Published& square(const QString& place, double size, const char* fill);
    Published& text(const QString& place, const QString& words);
    Published& cage(const QString& cells, const QString& value = {});
    /// From the solution.
    Published& givens(const QString& cells);
    Published& givensBut(const QString& cells);
    Published& fog(const QString& lit);
    Published& withoutSolution();
    Published& set(const QString& key, const QJsonValue& value);
    Published& add(const QString& key, const QJsonValue& item);

    QByteArray json() const;
    QByteArray link() const;
    Sheet sheet() const;
    /// Those of its puzzle line.
    QString words() const;

private:
    QJsonObject object_;
};

} // namespace pasapas::test
