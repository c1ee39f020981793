#pragma once

#include "core/board/random.h"
#include "core/formats/reading.h"

#include <QImage>

namespace pasapas::test {

/// How an app, or a printer and a pen, would show a puzzle.
struct Styling {
    QColor ground = Qt::white;
    QColor givenInk = Qt::black;
    QColor entryInk{0x1c, 0x5f, 0xd0};
    QColor givenGround{};
    bool boldGivens = false;
    bool byHand = false; ///< The player's digits.
    bool centredNotes = false;
    bool tiles = false; ///< Each cell has a frame with round corners.
    const char* font = "DejaVu Sans";
    QString symbols = "1 2 3 4 5 6 7 8 9 A B C D E F G";
    CellSet clashing{}; ///< Givens on a red ground.
};

/// A new puzzle with a dozen digits of the player's, one of them wrong.
Sheet begunPuzzle(Random& random);
/// Gives some of the empty cells their candidates as notes.
void addNotes(Sheet& sheet, Random& random);

/// With its regions, its cages and its diagonals.
QImage drawn(const Sheet& sheet, const Styling& look = {});
/// Too few givens, and two thermometers. One runs from B2 by B5 to D5.
QImage drawnWithThermometers(Random& random);
QImage sideBySide(const QImage& left, const QImage& right);
/// At a slant, turned by so many degrees, unevenly lit, and grainy.
QImage photographed(const QImage& page, double degrees, Random& random, QSize size = {1000, 1000});
QByteArray encoded(const QImage& picture, const char* format);

} // namespace pasapas::test
