// Evidence: Epic's reference, UXT.
#pragma once

#include "CoreMinimal.h"

enum ESceneDepthPriorityGroup : int32
{
	SDPG_World,
	SDPG_Foreground
};

class FPrimitiveDrawInterface
{
public:
	virtual ~FPrimitiveDrawInterface() = default;
	virtual void DrawLine(const FVector& Start, const FVector& End, const FLinearColor& Color, uint8 DepthPriorityGroup,
		float Thickness) = 0;
};
