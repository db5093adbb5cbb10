export { outlineOfRoad, outlineOfVehicles, withoutStrays } from "./framing.js";
export { attachCameraInput, isDrag } from "./input.js";
export { CameraRig, type FollowedVehicle, placeCamera } from "./rig.js";
export {
  blendViews,
  type CameraMode,
  copyView,
  fitView,
  halfHeightOf,
  type Point,
  rides,
  type View,
  type Viewport,
} from "./view.js";
