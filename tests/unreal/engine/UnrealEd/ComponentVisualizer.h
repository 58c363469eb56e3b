// Evidence: VRE, UXT.
#pragma once

#include "Components/ActorComponent.h"

class FPrimitiveDrawInterface;
class FSceneView;

class FComponentVisualizer
{
public:
	virtual ~FComponentVisualizer() = default;
	virtual void DrawVisualization(
		const UActorComponent* Component, const FSceneView* View, FPrimitiveDrawInterface* PDI)
	{
	}
};
