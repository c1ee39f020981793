#pragma once

#include "core/formats/puzzle_reader.h"

#include <deque>

namespace pasapas::cli {

/// The records of files, pictures, typed puzzles and standard input, one after the other.
class Sources {
    Q_DECLARE_TR_FUNCTIONS(Sources)

public:
    struct Record {
        Reading reading;
        CellSet doubts{}; ///< Of a picture.
    };
    /// Why a whole input gave no record.
    using Problem = QString;

    /// Only if it `fetches` does a short link give its puzzle.
    Sources(QStringList names, bool fetches)
        : names_(names.isEmpty() ? QStringList{QStringLiteral("-")} : std::move(names)), fetches_(fetches)
    {
    }

    std::optional<std::variant<Record, Problem>> next();
    /// The next record of the same input, if that needs no waiting.
    std::optional<Reading> nextAtHand();
    /// What to call the input that is being read.
    const QString& label() const { return label_; }

private:
    /// Returns the problem, if there is one.
    Problem open(const QString& name);
    Problem scan(const QByteArray& picture);
    /// With the puzzle in place of a short link, or why not.
    Record followed(Record record) const;

    QStringList names_;
    bool fetches_;
    QString label_;
    Problem whenEmpty_;
    std::unique_ptr<std::istream> stream_;
    std::unique_ptr<PuzzleReader> reader_;
    std::deque<Record> waiting_; ///< The puzzles of a picture, or a short link.
};

} // namespace pasapas::cli
