#pragma once

#include <QJsonObject>

// What an f-puzzles object says besides its rules and drawings.

namespace pasapas {

/// Whether a cage's value is none of the board's: "title: …", "solution: …", or fog.
bool isMetadataCage(const QJsonValue& cage);

/// With the title, the author, the rules and the solution under their own keys, wherever SudokuPad also finds them:
/// in `metadata`, or in cages.
QJsonObject withMetadataInPlace(QJsonObject object);

/// A cage of no cells, in which our links say that their text only spells out their keys, in whatever language, and
/// whether they are a Sukaku.
QJsonObject sourceCage(const QString& ruleset, bool sukaku);
/// These are for an object that has its metadata in place.
bool hasOwnRuleset(const QJsonObject& object);
bool isOwnLink(const QJsonObject& object);
bool isOwnSukaku(const QJsonObject& object);

} // namespace pasapas
