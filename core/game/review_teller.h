#pragma once

#include "core/explain/composer.h"
#include "core/game/review.h"

namespace pasapas {

/// A review in words. It never accuses: a leap is a digit that is not proved yet.
class ReviewTeller {
    Q_DECLARE_TR_FUNCTIONS(ReviewTeller)

public:
    ReviewTeller(const Review& review, const Rules& rules, Notation notation)
        : review_(review), composer_(rules, notation)
    {
    }

    static QString name(Review::Verdict verdict);
    static Role roleOf(Review::Verdict verdict);
    /// Why a game cannot be reviewed.
    static QString refusal();

    Text summary() const;
    Text of(const Review::Written& written) const;
    /// What was there to be seen.
    Text of(const Review::Moment& moment) const;

private:
    Text verdict(const Review::Written& written) const;

    const Review& review_;
    Composer composer_;
};

} // namespace pasapas
