#pragma once

#include "core/setter/generator.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;

namespace pasapas {

/// What a new classic puzzle is to be made for, if not for a grade: a technique, or a range of ratings.
class AimBox final : public QWidget {
    Q_OBJECT

public:
    explicit AimBox(Technique justBeyond);

    /// Nothing while the grade decides.
    std::optional<PuzzleSpec> spec() const;

signals:
    void chosen();

private:
    enum Aim : std::uint8_t { ByGrade, JustBeyond, ByTechnique, ByRating };

    void refresh();

    Technique justBeyond_;
    QComboBox* aim_;
    QComboBox* technique_;
    QWidget* range_;
    QDoubleSpinBox* least_;
    QDoubleSpinBox* most_;
};

} // namespace pasapas
