// Evidence: public game code.
#pragma once

struct FCollisionShape
{
	static FCollisionShape MakeCapsule(const float CapsuleRadius, const float CapsuleHalfHeight)
	{
		return {CapsuleRadius, CapsuleHalfHeight};
	}

	float StandInRadius;
	float StandInHalfHeight;
};
