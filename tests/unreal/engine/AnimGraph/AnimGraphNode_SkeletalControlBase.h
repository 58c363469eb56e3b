// Evidence: Kawaii.
#pragma once

#include "UObject/Object.h"

struct FAnimNode_SkeletalControlBase;

namespace ENodeTitleType
{
enum Type : int
{
	FullTitle
};
}

class UAnimGraphNode_SkeletalControlBase : public UObject
{
	STAND_IN_CLASS(UAnimGraphNode_SkeletalControlBase, UObject)

	virtual FText GetNodeTitle(ENodeTitleType::Type TitleType) const { return FText::FromString({}); }

	const FAnimNode_SkeletalControlBase* StandInNode() const { return GetNode(); }

protected:
	virtual FText GetControllerDescription() const { return FText::FromString({}); }
	virtual const FAnimNode_SkeletalControlBase* GetNode() const { return nullptr; }
};
