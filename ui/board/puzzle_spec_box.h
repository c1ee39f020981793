#pragma once

#include "core/setter/generator.h"
#include "ui/common/panel.h"

class QComboBox;

namespace pasapas {

/// A row of lists for the kind of board, its size and its grade, each offering only what the others allow.
class PuzzleSpecBox final : public Panel {
    Q_OBJECT

public:
    /// Those that it shows besides the size.
    struct Lists {
        bool kind = false;
        bool grade = false;
        bool genres = false; ///< Among the kinds.
    };

    explicit PuzzleSpecBox(Lists lists);

    const PuzzleSpec& spec() const { return spec_; }
    /// The nearest size and grade that the board has stand in for any that it has not.
    void setSpec(const PuzzleSpec& spec);
    void setKind(Variant::Kind kind);
    void setGenre(const Genre& genre);

signals:
    void chosen();

private:
    void render() override;

    PuzzleSpec spec_;
    bool genres_;
    QComboBox* kind_;
    QComboBox* size_;
    QComboBox* grade_;
};

} // namespace pasapas
