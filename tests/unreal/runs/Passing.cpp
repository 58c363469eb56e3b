// The settings and traits that shape how agents pass each other and move their bodies.
#include "Harness.h"

namespace
{
/** An agent walks along +X, with +Y on its right. This is its Y less that of one that it meets head-on. */
double OffsetInPassing()
{
	FGame Game;
	UVHSocialGroups* Ann = Game.BareAgent("Ann", 0.0, 0.0);
	UVHSocialGroups* Bob = Game.BareAgent("Bob", 1200.0, 0.0);
	Ann->MoveTo(Game.At(1200.0, 0.0));
	Bob->MoveTo(Game.At(0.0, 0.0));
	const auto Offset = [&] { return Ann->GetOwner()->GetActorLocation() - Bob->GetOwner()->GetActorLocation(); };
	EXPECT(Game.PlayUntil(10.0, [&] { return Offset().X > 0.0; }));
	return Offset().Y;
}
}

RUN(ThePassingSideIsTheWalkersOwnInUnrealsAxes)
{
	EXPECT(OffsetInPassing() > 50.0);
	GetMutableDefault<UMingleSettings>()->PassingSide = EMinglePassingSide::Left;
	EXPECT(OffsetInPassing() < -50.0);
}

RUN(MorePersonalSpaceGivesAWiderPass)
{
	const double Usual = OffsetInPassing();
	GetMutableDefault<UMingleSettings>()->PersonalSpace = 90.0f;
	EXPECT(OffsetInPassing() > Usual + 20.0);
}

RUN(MotionLimitsReachTheCoreAndComeBackFromASnapshot)
{
	FGame Game;
	UVHSocialGroups* Ann = Game.BareAgent("Ann", 0.0, 0.0);
	Ann->Traits.MaxAcceleration = 25.0f;
	Ann->Traits.MaxTurnRate = 90.0f;
	Ann->Traits.MaxStrafeSpeed = 50.0f;
	Ann->MoveTo(Game.At(3000.0, 0.0));
	Game.Play(2.0);
	EXPECT(Ann->GroundSpeed > 10.0f && Ann->GroundSpeed <= 25.0f * 2.0f);

	const TArray<uint8> Snapshot = Game.Mingle()->SaveSnapshot();
	Ann->Traits = FMingleTraits();
	Game.Play(1.0);
	EXPECT(Game.Mingle()->LoadSnapshot(Snapshot));
	EXPECT(Ann->Traits.MaxAcceleration == 25.0f && Ann->Traits.MaxTurnRate == 90.0f &&
		Ann->Traits.MaxStrafeSpeed == 50.0f);
}
