#include "ui/paint/digit_painter.h"

namespace pasapas {

void DigitPainter::paint()
{
    constexpr double typeSize = 0.54;
    constexpr double strikeInset = 0.24;
    constexpr double strikeWidth = 0.045;
    constexpr double faintest = 0.76;
    CellSet plain = scene_.digits.filled();
    for (const auto [candidate, role] : marks_.digits) {
        plain.erase(candidate.cell);
        useFont(typeSize, false,
                role == Role::Guess || role == Role::Removed || scene_.supposed.contains(candidate.cell));
        write(geometry_.rect(candidate.cell), candidate.digit, theme_.inkOf(role));
        if (role == Role::Removed)
            strike(inset(geometry_.rect(candidate.cell), strikeInset), strikeWidth, theme_.clash.ink);
    }
    const auto paintAll = [&](const CellSet& cells, const QColor& colour) {
        for (const Cell cell : cells) {
            const bool bad = scene_.clashing.contains(cell) || scene_.wrong.contains(cell);
            const QRectF to = geometry_.rect(cell);
            const QRectF from = scene_.origins.empty() ? to : geometry_.rect(scene_.origins[cell.index()]);
            write(to.translated((from.topLeft() - to.topLeft()) * (1 - scene_.slide)), scene_.digits[cell],
                  bad ? theme_.clash.ink : colour);
        }
    };
    useFont(typeSize, true);
    paintAll(plain & scene_.givens, theme_.ink);
    useFont(typeSize);
    paintAll(plain - scene_.givens - scene_.supposed, theme_.player);
    useFont(typeSize, false, true);
    paintAll(plain & scene_.supposed, theme_.guess.ink);
    for (const auto [cell, digit] : marks_.fading)
        write(geometry_.rect(cell), digit, mixed(theme_.guess.ink, theme_.surface, scene_.fade * faintest));
}

} // namespace pasapas
