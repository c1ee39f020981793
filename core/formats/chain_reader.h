#pragma once

#include "core/board/rules.h"
#include "core/explain/wording.h"
#include "core/logic/judge/reasoning.h"

#include <QCoreApplication>

namespace pasapas {

/// Reads a chain in Eureka notation, as docs/reference/reasoning.md describes it.
class ChainReader {
    Q_DECLARE_TR_FUNCTIONS(ChainReader)

public:
    static constexpr int longestText = 4000;

    struct Error {
        qsizetype place = 0; ///< From 0.
        Wording message;     ///< It gives the place and the cause.
    };

    static std::variant<ClaimedChain, Error> read(const QString& text, const Rules& rules);
    /// Whether some text is meant as a chain, and not as a puzzle.
    static bool looksLikeChain(const QString& text);

private:
    ChainReader(QString text, const Rules& rules);

    void readChain();
    void readTerms();
    void readConclusions();
    /// Whether it is strong, if there is one.
    std::optional<bool> takeLink();
    DigitSet readDigits();
    bool atCell() const;
    CellSet readCells();
    CellSet readBlock();
    /// Rows, columns or digits: a figure each on a small board, and one whole number on a large one.
    DigitSet readNumbers(int highest, const Wording& missing, const Wording& beyond);

    /// The next character that is no space, in lower case.
    QChar peek();
    bool take(QStringView word);
    /// Only the first failure counts, and it ends the text.
    void fail(qsizetype place, const Wording& cause);

    QString text_;
    const Rules& rules_;
    qsizetype at_ = 0;
    ClaimedChain chain_;
    std::optional<Error> error_;
};

} // namespace pasapas
