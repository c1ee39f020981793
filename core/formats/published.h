#pragma once

#include "core/formats/board_record.h"

#include <QJsonObject>

// What the readers of f-puzzles, SudokuPad and SudokuMaker share.

namespace pasapas {

/// Recognises the rules of a board that has its annex, and makes a puzzle of it.
Reading readPublished(BoardRecord board, const QString& title, const QString& author);

/// A setter's text, with its line ends and no other controls.
std::string setterText(QString text);
/// The same for the few words of a drawing.
std::string labelText(const QJsonValue& value);
/// A number, or a string that begins with one, within what a drawing can need.
double measureOf(const QJsonValue& value, double otherwise = 0);
/// In CSS's words, where opacity comes last.
Paint cssPaint(const QJsonValue& value, Paint otherwise = {});
QString cssColour(Paint paint);

/// A solution's symbols, from a string or a list, with a dot for a cell that is not judged.
std::string solutionSymbols(const QJsonValue& value);
/// Cells written "r1c1r1c2", or a list of such names or of rows and columns from 0. What is no cell is left out.
CellSet cellsListed(const QJsonValue& value, const Plan& plan);
/// From the keys and the cages that SudokuPad knows fog by, in its own format or in that of f-puzzles.
std::optional<Fog> fogOf(const QJsonObject& object, const QJsonArray& cages, const Plan& plan);
/// Those keys, for the same fog.
void writeFog(const Plan& plan, QJsonObject& object);

/// Some of a plan's constraints as the words of a puzzle line. Our links carry so the rules that they only draw.
QString wordsOf(const std::vector<Constraint>& constraints, int size);
/// Adds those rules, as drawn by the setter, if they fit.
void addOwnRules(const QString& words, Plan& plan);
/// Under a name that stays one word of a puzzle line.
void addUnread(const QString& key, Plan& plan);

} // namespace pasapas
