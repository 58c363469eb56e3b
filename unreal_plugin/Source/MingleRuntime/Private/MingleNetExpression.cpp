#include "MingleNetExpression.h"

#include "GameFramework/Actor.h"
#include "Level/MingleSmoothing.h"

namespace
{
// What one step of a byte stands for: of a share from 0 to 1, of the nod and the shoulders in degrees, and of the sway
// in centimetres.
constexpr double NetShareStep = 0.05;
constexpr double NetNodStep = 0.5;
constexpr double NetShoulderStep = 1.0;
constexpr double NetSwayStep = 0.25;
}

void FMingleNetExpression::Pack(const FMingleExpression& Expression)
{
	const auto ToSteps = [](double Value, double Step)
	{ return static_cast<int8>(FMath::RoundToDouble(Value / Step)); };
	ConversationRole = Expression.ConversationRole;
	Cue = Expression.Cue;
	CueStrength = ToSteps(Expression.CueStrength, NetShareStep);
	CueTarget = Expression.CueTarget;
	Nod = ToSteps(Expression.Nod, NetNodStep);
	MouthOpen = ToSteps(Expression.MouthOpen, NetShareStep);
	SwayX = ToSteps(Expression.Sway.X, NetSwayStep);
	SwayY = ToSteps(Expression.Sway.Y, NetSwayStep);
	WeightShift = ToSteps(Expression.WeightShift, NetShareStep);
	ShoulderYaw = ToSteps(Expression.ShoulderYaw, NetShoulderStep);
}

void FMingleNetExpression::BlendInto(FMingleExpression& Expression, float DeltaTime) const
{
	// Nods and syllables come several times a second, so a longer lag would flatten them. The posture is slow, and a
	// shorter lag would show its steps.
	const double Quick = FMingleSmoothing::BlendFor(DeltaTime, 0.03);
	const double Slow = FMingleSmoothing::BlendFor(DeltaTime, 0.2);
	const auto Ease = [](float& Value, double Wanted, double Blend)
	{ Value += static_cast<float>((Wanted - Value) * Blend); };
	Expression.ConversationRole = ConversationRole;
	Expression.Cue = Cue;
	Expression.CueStrength = static_cast<float>(CueStrength * NetShareStep);
	Expression.CueTarget = CueTarget;
	Ease(Expression.Nod, Nod * NetNodStep, Quick);
	Ease(Expression.MouthOpen, MouthOpen * NetShareStep, Quick);
	Ease(Expression.WeightShift, WeightShift * NetShareStep, Slow);
	Ease(Expression.ShoulderYaw, ShoulderYaw * NetShoulderStep, Slow);
	Expression.Sway = FMath::Lerp(Expression.Sway, FVector(SwayX * NetSwayStep, SwayY * NetSwayStep, 0.0), Slow);
}
